package dev.bottlenose.planted;

import static com.google.common.io.RecursiveDeleteOption.ALLOW_INSECURE;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.io.MoreFiles;
import dev.bottlenose.diagnosis.Analysis;
import dev.bottlenose.evidence.Journal;
import dev.bottlenose.junit.Bottlenose;
import dev.bottlenose.junit.Lab;
import dev.bottlenose.rig.RunFailedException;
import dev.bottlenose.rig.UnavailableException;
import dev.bottlenose.scenario.Home;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;

/**
 * {@code ./mvnw verify -Pplanted}: runs every case and scores what the harness says of it.
 *
 * <ul>
 *   <li>{@code -Dplanted.runs=3}: passes over the cases.
 *   <li>{@code -Dplanted.only=a,b}: these cases alone.
 *   <li>{@code -Dplanted.rescore}: runs nothing, and judges the evidence of the last runs by today's rules.
 *   <li>{@code -Dplanted.record}: keeps the evidence of cases that were named rightly, for {@link RecordedFaultsTest}.
 * </ul>
 */
@Bottlenose
class PlantedFaults {
    /** Fewer could not cover the vocabulary of verdicts. */
    private static final int FEWEST_CASES = 20;

    private final Path out = Path.of(System.getProperty(
                    "planted.out", Home.find().resolve("target/planted").toString()))
            .toAbsolutePath()
            .normalize();
    private final Score score = new Score();

    @Test
    void theHarnessNamesWhatWasPlanted(Lab lab) throws IOException {
        List<Case> cases = selected();
        Planter planter = new Planter(lab);
        for (int pass = 1; pass <= Integer.getInteger("planted.runs", 3); pass++) {
            for (Case planted : cases) {
                Path folder = out.resolve(planted.name() + "-" + pass);
                try {
                    if (!Boolean.getBoolean("planted.rescore")) {
                        System.out.println("\n== " + planted.name() + ", pass " + pass + ": " + planted.planted());
                        clear(folder);
                        planter.run(planted, folder);
                    }
                    score.add(
                            planted, judge(planted, folder.resolve(Planter.RUN).resolve(Journal.FILE)));
                } catch (UnavailableException e) {
                    score.leaveOut(planted, String.valueOf(e.getMessage()));
                } catch (RunFailedException e) {
                    System.out.println(e.getMessage());
                    score.add(planted, Outcome.failed());
                }
            }
        }
        Path table = Files.writeString(Files.createDirectories(out).resolve("score.md"), score.markdown());
        System.out.println("\n" + score.markdown() + "\nTable: " + table);

        assertThat(score.shortfalls(Math.min(FEWEST_CASES, cases.size()))).isEmpty();
    }

    private static List<Case> selected() {
        String only = System.getProperty("planted.only");
        if (only == null) {
            return Cases.all();
        }
        List<String> names = List.of(only.split(",", -1));
        assertThat(names)
                .as("-Dplanted.only")
                .isSubsetOf(Cases.all().stream().map(Case::name).toList());
        return Cases.all().stream()
                .filter(planted -> names.contains(planted.name()))
                .toList();
    }

    private static void clear(Path folder) throws IOException {
        if (Files.exists(folder)) {
            MoreFiles.deleteRecursively(folder, ALLOW_INSECURE);
        }
    }

    private static Outcome judge(Case planted, Path journal) throws IOException {
        if (!Files.exists(journal)) {
            return Outcome.failed();
        }
        try (InputStream in = Files.newInputStream(journal)) {
            Outcome outcome = Outcome.of(planted.expected(), Analysis.of(Journal.read(in)));
            if (outcome.right() && Boolean.getBoolean("planted.record")) {
                Recordings.replace(planted, journal);
            }
            return outcome;
        }
    }
}
