package dev.bottlenose.compare;

import dev.bottlenose.evidence.Profile;
import dev.bottlenose.evidence.ProfileDifference;
import dev.bottlenose.report.Figures;
import dev.bottlenose.result.Cell;
import dev.bottlenose.result.Result;
import dev.bottlenose.rig.RunFailedException;
import dev.bottlenose.sense.Profiler;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Differential flame graphs between two runs, for the cells that both profiled. */
public final class ProfileChanges {
    private ProfileChanges() {}

    /** Writes the graphs beneath {@code out}, and returns what each shows. */
    public static List<String> draw(Difference difference, Path beforeFolder, Path afterFolder, Path out) {
        List<String> sentences = new ArrayList<>();
        for (Match match : difference.matches()) {
            Optional<Profile> before = profile(difference.before(), match.before());
            Optional<Profile> after = profile(difference.after(), match.after());
            if (before.isEmpty() || after.isEmpty()) {
                continue;
            }
            String name = difference.name(match);
            try {
                ProfileDifference change =
                        Profiler.compare(before.get(), beforeFolder, after.get(), afterFolder, out, name);
                sentences.add((change.grown().isEmpty()
                                ? "No frame grew in " + name
                                : "Frames that grew in " + name + ": " + Figures.frames(change.grown()))
                        + ". Differential flame graph: " + out.resolve(change.flameGraph()));
            } catch (RunFailedException e) {
                sentences.add("No differential flame graph of " + name + ". " + e.getMessage());
            }
        }
        return sentences;
    }

    private static Optional<Profile> profile(Result run, Cell cell) {
        int index = run.cells().indexOf(cell);
        return run.profiles().stream()
                .filter(profile -> profile.cell() == index)
                .findFirst();
    }
}
