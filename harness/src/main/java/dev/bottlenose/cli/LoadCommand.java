package dev.bottlenose.cli;

import dev.bottlenose.evidence.Json;
import dev.bottlenose.evidence.Traffic;
import dev.bottlenose.load.Certificates;
import dev.bottlenose.load.Driver;
import dev.bottlenose.load.HistogramFiles;
import dev.bottlenose.load.Load;
import dev.bottlenose.load.NettyDriver;
import dev.bottlenose.rig.Processes;
import dev.bottlenose.rig.RunFailedException;
import dev.bottlenose.scenario.BadInputException;
import dev.bottlenose.scenario.Flow;
import dev.bottlenose.scenario.Request;
import dev.bottlenose.scenario.Workload;
import java.io.IOException;
import java.io.PrintWriter;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** The load driver alone, with wrk2's command line. */
@Command(
        name = "load",
        description = "Send load to a URL, with wrk2's options. Exits with 1 if any request failed.",
        sortOptions = false,
        footerHeading = "%nExamples:%n",
        footer = {
            "  bottlenose load -c100 -d30s http://127.0.0.1:8080/fruits",
            "  bottlenose load -t2 -c100 -d1m -R2k --latency http://127.0.0.1:8080/fruits",
            "  bottlenose load -H 'Accept: text/csv' --json out.json http://127.0.0.1:8080/"
        })
@SuppressWarnings("NullAway.Init") // picocli fills the fields
public final class LoadCommand implements Callable<Integer> {
    @Spec
    private CommandSpec spec;

    @Parameters(paramLabel = "URL", description = "What to request, over http or https.")
    private URI url;

    @Option(
            names = {"-t", "--threads"},
            paramLabel = "N",
            converter = WrkUnits.Count.class,
            description = "Threads (default: 2).")
    private int threads = 2;

    @Option(
            names = {"-c", "--connections"},
            paramLabel = "N",
            converter = WrkUnits.Count.class,
            description = "Connections, in all (default: 10).")
    private int connections = 10;

    @Option(
            names = {"-d", "--duration"},
            paramLabel = "TIME",
            converter = WrkUnits.Time.class,
            description = "How long to measure (default: 10s).")
    private Duration duration = Duration.ofSeconds(10);

    @Option(
            names = {"-R", "--rate"},
            paramLabel = "N",
            converter = WrkUnits.Rate.class,
            description = "Requests a second, in all. Without it, as many as the server answers.")
    private @Nullable Double rate;

    @Option(
            names = {"-H", "--header"},
            paramLabel = "'NAME: VALUE'",
            description = "A header to send; repeatable.")
    private List<String> headers = new ArrayList<>();

    @Option(
            names = {"-L", "--latency"},
            description = "Print the whole latency distribution.")
    private boolean latency;

    @Option(
            names = {"-T", "--timeout"},
            paramLabel = "TIME",
            converter = WrkUnits.Time.class,
            description = "How long a request may stay unanswered (default: 2s).")
    private Duration timeout = Duration.ofSeconds(2);

    @Option(
            names = "--warmup",
            paramLabel = "TIME",
            converter = WrkUnits.Time.class,
            description = "Untimed load before the measurement (default: none).")
    private Duration warmup = Duration.ZERO;

    @Option(names = "--method", paramLabel = "METHOD", description = "Default: GET, or POST with a body.")
    private @Nullable String method;

    @Option(names = "--body", paramLabel = "TEXT", description = "A body; JSON unless -H gives a Content-Type.")
    private @Nullable String body;

    @Option(
            names = {"-k", "--insecure"},
            description = "Accept any TLS certificate.")
    private boolean insecure;

    @Option(names = "--json", paramLabel = "FILE", description = "Write the result as JSON.")
    private @Nullable Path json;

    @Option(names = "--hlog", paramLabel = "FILE", description = "Write the latencies as an HdrHistogram log.")
    private @Nullable Path hlog;

    @Option(names = "--hgrm", paramLabel = "FILE", description = "Write the latencies as a percentile distribution.")
    private @Nullable Path hgrm;

    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            description = "Show this help.")
    boolean help;

    @Override
    public Integer call() {
        Load load = new Load(url, workload(), connections, rate, warmup, duration, timeout, 0);
        Stream.of(json, hlog, hgrm).filter(Objects::nonNull).forEach(LoadCommand::requireWritable);
        PrintWriter out = spec.commandLine().getOut();
        List<Duration> cpuTimes = new ArrayList<>();
        Traffic traffic;
        // The outer one is there for its scratch folder, which takes the driver's log and is removed even after a kill.
        try (Processes outer = new Processes(Path.of(System.getProperty("java.io.tmpdir")));
                Processes processes = new Processes(outer.scratch());
                Driver driver = NettyDriver.start(
                        processes, threads, insecure ? Certificates.ACCEPT_ANY : Certificates.VERIFY)) {
            out.println("Loading " + url + " over " + connections + " connections");
            out.flush();
            Runnable readCpu = () -> driver.handle().info().totalCpuDuration().ifPresent(cpuTimes::add);
            traffic = driver.run(load, readCpu, readCpu);
        }
        LoadSummary summary = LoadSummary.of(traffic, rate, busyShare(cpuTimes));
        if (latency) {
            out.println(HistogramFiles.hgrm(List.of(traffic)));
        }
        summary.lines().forEach(out::println);
        out.flush();
        save(summary, List.of(traffic));
        return summary.errors() == 0 ? 0 : 1;
    }

    private Workload workload() {
        Map<String, String> named = new LinkedHashMap<>();
        for (String header : headers) {
            String[] sides = header.split(":", 2);
            if (sides.length < 2) {
                throw new BadInputException("-H takes a name, a colon and a value, as in 'Accept: text/csv'");
            }
            named.merge(sides[0], sides[1].strip(), (first, second) -> first + ", " + second);
        }
        String path = url.getRawPath() == null || url.getRawPath().isEmpty() ? "/" : url.getRawPath();
        String query = url.getRawQuery() == null ? "" : "?" + url.getRawQuery();
        String verb = Objects.requireNonNullElse(method, body == null ? "GET" : "POST");
        Request request = new Request(verb, path + query, named, body, null, Map.of());
        return new Workload("load", List.of(new Flow(1, List.of(request))));
    }

    private @Nullable Double busyShare(List<Duration> cpuTimes) {
        if (cpuTimes.size() < 2) {
            return null;
        }
        int usable =
                Math.min(Math.min(threads, connections), Runtime.getRuntime().availableProcessors());
        return (double) cpuTimes.getLast().minus(cpuTimes.getFirst()).toNanos() / duration.toNanos() / usable;
    }

    private void save(LoadSummary summary, List<Traffic> windows) {
        try {
            if (json != null) {
                Files.writeString(
                        json, Json.MAPPER.writerWithDefaultPrettyPrinter().writeValueAsString(summary) + "\n");
            }
            if (hlog != null) {
                HistogramFiles.writeHlog(windows, hlog);
            }
            if (hgrm != null) {
                HistogramFiles.writeHgrm(windows, hgrm);
            }
        } catch (IOException e) {
            throw new RunFailedException("Could not save the result: " + e, e);
        }
    }

    /** Before the load, so that a typing mistake does not cost a long measurement. */
    private static void requireWritable(Path file) {
        Path folder = file.toAbsolutePath().getParent();
        boolean writable = Files.exists(file)
                ? Files.isWritable(file) && !Files.isDirectory(file)
                : folder != null && Files.isDirectory(folder) && Files.isWritable(folder);
        if (!writable) {
            throw new BadInputException("cannot write " + file + ": it must be a file in an existing, writable folder");
        }
    }
}
