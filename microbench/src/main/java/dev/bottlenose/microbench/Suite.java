package dev.bottlenose.microbench;

import dev.bottlenose.microbench.jmh.Linux;
import dev.bottlenose.report.Terminal;
import dev.bottlenose.rig.MachineLock;
import dev.bottlenose.rig.RunFailedException;
import dev.bottlenose.rig.UnavailableException;
import dev.bottlenose.scenario.BadInputException;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** The command {@code bottlenose microbench}. */
@Command(
        name = "bottlenose microbench",
        description = "Measures what it costs Agroal and HikariCP to hand a connection to a waiting thread.",
        sortOptions = false,
        usageHelpWidth = 110,
        footerHeading = "%nExamples:%n",
        footer = {
            "  bottlenose microbench --out pools                       the default selection, about 6 minutes",
            "  bottlenose microbench --out bare --levels 1 --forks 10  the primitives only",
            "  bottlenose microbench --out grid --full                 every combination, about 30 minutes",
            "",
            "For points of your own, use JMH's command line:",
            "  java -jar microbench/target/benchmarks.jar Pools -p latencyMicros=2000 -p threadsPerConnection=4"
        })
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
public final class Suite implements Callable<Integer> {
    private static final int MAX_FORKS = 100;

    /** Less than this holds too few of the 5 ms borrows to count. */
    private static final int MIN_MILLIS = 100;

    private static final int MAX_MILLIS = 60_000;

    @Option(names = "--out", required = true, paramLabel = "DIR", description = "A new or empty folder.")
    private Path out;

    @Option(
            names = "--levels",
            split = ",",
            paramLabel = "N",
            description =
                    "1: primitives; 2: pools on a stub; 3: pools on PostgreSQL (Linux). Default: all that can run.")
    private Set<Integer> levels = Linux.PRESENT ? Set.of(1, 2, 3) : Set.of(1, 2);

    @Option(names = "--full", description = "Every latency with every load and both kinds of thread.")
    private boolean full;

    @Option(
            names = "--forks",
            paramLabel = "N",
            defaultValue = "4",
            description = "JVMs for each point; an interval needs 3. Default: ${DEFAULT-VALUE}.")
    private int forks;

    @Option(
            names = "--millis",
            paramLabel = "N",
            defaultValue = "700",
            description = "How long a fork measures a pool. Default: ${DEFAULT-VALUE}.")
    private int millis;

    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            description = "Shows this help.")
    @SuppressWarnings("UnusedVariable")
    private boolean help;

    @Spec
    private CommandSpec spec;

    public static void main(String[] args) {
        System.exit(commandLine().execute(args));
    }

    static CommandLine commandLine() {
        return new CommandLine(new Suite()).setExpandAtFiles(false).setExecutionExceptionHandler((e, command, _) -> {
            int status = switch (e) {
                case BadInputException _ -> 2;
                case UnavailableException _ -> 3;
                case RunFailedException _, IOException _ -> 1;
                default -> throw e;
            };
            command.getErr().println(e instanceof IOException ? e : e.getMessage());
            return status;
        });
    }

    @Override
    public Integer call() throws IOException {
        requireRange("--forks", forks, 1, MAX_FORKS);
        requireRange("--millis", millis, MIN_MILLIS, MAX_MILLIS);
        if (levels.isEmpty()) {
            throw new BadInputException("--levels needs at least one of 1, 2 and 3.");
        }
        levels.forEach(level -> requireRange("--levels", level, 1, 3));
        if (levels.contains(3) && !Linux.PRESENT) {
            throw new UnavailableException("Level 3 needs Linux. Levels 1 and 2 run here: --levels 1,2.");
        }
        requireUnusedFolder();
        try (MachineLock _ = Linux.PRESENT ? MachineLock.acquire("bottlenose microbench") : null) {
            Summary summary = study().run(forks);
            PrintWriter stdout = spec.commandLine().getOut();
            Tables.main(summary).forEach(table -> stdout.println("\n" + Terminal.tables(List.of(table))));
            stdout.println("Report: " + out.resolve("report.html"));
        }
        return 0;
    }

    private Study study() {
        try {
            return new Study(
                    Plan.of(levels, full),
                    Duration.ofMillis(millis),
                    out.toAbsolutePath(),
                    spec.commandLine().getErr());
        } catch (IOException e) {
            throw new BadInputException("Cannot write to --out " + out + ": " + e.getMessage());
        }
    }

    private void requireUnusedFolder() throws IOException {
        if (Files.isDirectory(out)) {
            try (Stream<Path> entries = Files.list(out)) {
                if (entries.findAny().isPresent()) {
                    throw new BadInputException(
                            "--out " + out + " is not empty, and a saved run is never overwritten.");
                }
            }
        } else if (Files.exists(out)) {
            throw new BadInputException("--out " + out + " is a file, not a folder.");
        }
    }

    private static void requireRange(String option, int value, int min, int max) {
        if (value < min || value > max) {
            throw new BadInputException(option + " must be from " + min + " to " + max + ", not " + value + ".");
        }
    }
}
