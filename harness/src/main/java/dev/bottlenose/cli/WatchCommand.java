package dev.bottlenose.cli;

import dev.bottlenose.experiment.SavedRun;
import dev.bottlenose.experiment.Watch;
import dev.bottlenose.scenario.BadInputException;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

@Command(
        name = "watch",
        description =
                "Says what limits a running service while something else, such as wrk, drives it. Touches nothing.",
        mixinStandardHelpOptions = true,
        sortOptions = false,
        footer = {
            "%nExample:",
            "  wrk -c100 -d60s http://127.0.0.1:8080/items &",
            "  bottlenose watch --pid 4711 --duration 20s"
        })
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
final class WatchCommand implements Callable<Integer> {
    private static final Duration SHORTEST = Duration.ofSeconds(1);
    private static final Duration LONGEST = Duration.ofHours(24);

    @Spec
    private CommandSpec spec;

    @Option(names = "--pid", required = true, paramLabel = "PID", description = "The service's process.")
    private long pid;

    @Option(
            names = "--duration",
            paramLabel = "TIME",
            converter = WrkUnits.Time.class,
            description = "How long to watch. Default: 10s.")
    private Duration duration = Duration.ofSeconds(10);

    @Option(
            names = "--out",
            paramLabel = "DIR",
            description = "Write to exactly this folder. Default: a new one in bottlenose-results.")
    private @Nullable Path out;

    @Override
    public Integer call() throws IOException {
        if (duration.compareTo(SHORTEST) < 0 || duration.compareTo(LONGEST) > 0) {
            throw new BadInputException("--duration must be from 1s to 24h.");
        }
        Path folder = out != null ? out : SavedRun.timestamped(Main.RESULTS, "watch-");
        return ReportCommand.show(Watch.run(pid, duration, folder), folder, spec);
    }
}
