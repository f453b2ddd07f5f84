package dev.bottlenose.cli;

import dev.bottlenose.compare.Difference;
import dev.bottlenose.compare.Gate;
import dev.bottlenose.compare.History;
import dev.bottlenose.compare.ProfileChanges;
import dev.bottlenose.experiment.SavedRun;
import dev.bottlenose.report.Reports;
import dev.bottlenose.report.ResultFile;
import dev.bottlenose.report.Terminal;
import dev.bottlenose.result.Result;
import dev.bottlenose.scenario.BadInputException;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** {@code bottlenose compare}: two saved runs side by side, or a folder of them as a history. */
@Command(
        name = "compare",
        mixinStandardHelpOptions = true,
        description = "Shows what moved between two saved runs and why, or draws the history of a folder of runs.",
        footer = {
            "%nExamples:",
            "  bottlenose compare runs/host runs/pasta",
            "  bottlenose compare runs/main runs/branch --fail-if-slower 5%%",
            "  bottlenose compare runs"
        })
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
public final class CompareCommand implements Callable<Integer> {
    private static final Pattern PERCENTAGE = Pattern.compile("(\\d{1,2}(?:\\.\\d+)?)%");

    @Spec
    private CommandSpec spec;

    @Parameters(index = "0", paramLabel = "A", description = "The earlier run's folder, or a folder of runs.")
    private Path first;

    @Parameters(index = "1", arity = "0..1", paramLabel = "B", description = "The later run's folder.")
    private @Nullable Path second;

    @Option(
            names = "--fail-if-slower",
            paramLabel = "PERCENT",
            description = "Exit with 1 if B, or a history's last run, lost more throughput than this beyond the noise,"
                    + " and with 2 if the runs cannot show whether it did.")
    private @Nullable String failIfSlower;

    @Option(
            names = "--out",
            paramLabel = "DIR",
            description =
                    "Where to put history.html (default: the folder of runs) or differential flame graphs (default: a new folder in bottlenose-results).")
    private @Nullable Path outDir;

    @Override
    public Integer call() throws IOException {
        Optional<Double> tolerance = Optional.ofNullable(failIfSlower).map(CompareCommand::share);
        if (outDir != null && isRun(outDir)) {
            throw new BadInputException(outDir + " holds a saved run, which compare never writes into.");
        }
        Optional<Difference> difference = second == null ? history() : Optional.of(pair(second));
        if (tolerance.isEmpty()) {
            return 0;
        }
        Gate gate = Gate.of(
                difference.orElseThrow(
                        () -> new BadInputException("The gate needs two runs, and " + first + " has one.")),
                tolerance.get());
        print("\n");
        gate.reasons().forEach(reason -> print(Terminal.paragraph(reason)));
        return switch (gate.outcome()) {
            case PASSED -> 0;
            case FAILED -> 1;
            case CANNOT_JUDGE -> 2;
        };
    }

    private Difference pair(Path later) {
        Result before = ResultFile.read(first);
        Result after = ResultFile.read(later);
        Difference difference = Difference.of(before, after);
        print(heading("A", first, before) + heading("B", later, after) + "\n" + difference.describe());
        Path graphs = outDir != null ? outDir : SavedRun.timestamped(Main.RESULTS, "compare-");
        ProfileChanges.draw(difference, first, later, graphs)
                .forEach(sentence -> print("\n" + Terminal.paragraph(sentence)));
        return difference;
    }

    private static String heading(String letter, Path dir, Result run) {
        return Terminal.paragraph(letter + ": " + dir + " (" + run.scenario() + ", " + run.startedAt() + ")");
    }

    private Optional<Difference> history() throws IOException {
        History history = new History();
        for (Path run : runsByStart()) {
            history.add(run.getFileName().toString(), ResultFile.read(run));
        }
        Path page = (outDir == null ? first : outDir).resolve("history.html");
        Reports.save(page, history.page());
        print(history.describe() + "\n" + Terminal.paragraph("Drawn in " + page));
        return history.latest();
    }

    /** Each run is read for its time and again in its turn, so that a long history is never in memory at once. */
    private List<Path> runsByStart() throws IOException {
        if (isRun(first)) {
            throw new BadInputException(first + " is a single run. Name a second one, or a folder that holds runs.");
        }
        if (!Files.isDirectory(first) || !Files.isReadable(first)) {
            throw new BadInputException(first + " is not a folder that can be read.");
        }
        try (Stream<Path> entries = Files.list(first)) {
            List<Path> runs = entries.filter(CompareCommand::isRun)
                    .sorted()
                    .map(run ->
                            Map.entry(run, Instant.parse(ResultFile.read(run).startedAt())))
                    .sorted(Map.Entry.comparingByValue())
                    .map(Map.Entry::getKey)
                    .toList();
            if (runs.isEmpty()) {
                throw new BadInputException(first + " holds no saved run: no folder in it has a result.json.");
            }
            return runs;
        }
    }

    private static boolean isRun(Path dir) {
        return Files.exists(dir.resolve(ResultFile.NAME));
    }

    private static double share(String percentage) {
        Matcher matcher = PERCENTAGE.matcher(percentage);
        if (!matcher.matches()) {
            throw new BadInputException(
                    "--fail-if-slower takes a percentage below 100, such as 5%, not \"" + percentage + "\".");
        }
        return Double.parseDouble(matcher.group(1)) / 100;
    }

    private void print(String text) {
        PrintWriter out = spec.commandLine().getOut();
        out.print(text);
        out.flush();
    }
}
