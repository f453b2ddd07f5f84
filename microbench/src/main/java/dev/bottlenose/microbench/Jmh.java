package dev.bottlenose.microbench;

import com.google.common.io.MoreFiles;
import com.google.common.io.RecursiveDeleteOption;
import dev.bottlenose.microbench.jmh.Distribution;
import dev.bottlenose.microbench.jmh.ForkProperties;
import dev.bottlenose.rig.RunFailedException;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.HdrHistogram.Histogram;
import org.HdrHistogram.HistogramLogReader;
import org.openjdk.jmh.profile.AsyncProfiler;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.format.OutputFormatFactory;
import org.openjdk.jmh.runner.options.ChainedOptionsBuilder;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;
import org.openjdk.jmh.runner.options.VerboseMode;

/** Has JMH run one fork at a time, so that the forks of different points can take turns. */
final class Jmh {
    /** A primitive is a few methods that are hot at once, and needs this share of a pool's time. */
    private static final int PRIMITIVE_TIME_DIVISOR = 3;

    private final Path out;
    private final Duration duration;
    private final Path logFile;
    private final JmhResults results = new JmhResults();

    /** @param duration of a pool's measured iteration; its warm-up takes half as long */
    Jmh(Path out, Duration duration) throws IOException {
        this.out = out;
        this.duration = duration;
        Files.createDirectories(out.resolve("histograms"));
        logFile = out.resolve("jmh.log");
    }

    Fork fork(Point point, int round, List<String> jvmArgs) throws IOException {
        Path histograms = out.resolve("histograms", point.id() + "-" + round + ".hlog");
        List<String> args = new ArrayList<>(jvmArgs);
        args.add("-D" + ForkProperties.HISTOGRAM_LOG + "=" + histograms);
        Duration time = point.level() == 1 ? duration.dividedBy(PRIMITIVE_TIME_DIVISOR) : duration;
        RunResult result = run(point, options(point, time).jvmArgsAppend(args.toArray(String[]::new)));
        results.add(point, result);

        Map<String, Double> counters = new HashMap<>();
        result.getSecondaryResults().forEach((name, counter) -> counters.put(name, counter.getScore()));
        return new Fork(result.getPrimaryResult().getScore(), counters, read(histograms));
    }

    /** A fork of its own, since sampling disturbs what it samples. */
    void profile(Point point, Path flameGraph) throws IOException {
        // Not under the user's folder, whose name may hold the separators of the profiler's options.
        Path scratch = Files.createTempDirectory("bottlenose-profile");
        try (BundledProfiler profiler = BundledProfiler.unpack()) {
            String settings = profiler.options("output=flamegraph;direction=forward;interval=1000000;dir=" + scratch);
            run(point, options(point, duration.multipliedBy(2)).addProfiler(AsyncProfiler.class, settings));
            try (var files = Files.walk(scratch)) {
                Files.move(files.filter(Files::isRegularFile).findFirst().orElseThrow(), flameGraph);
            }
        } finally {
            MoreFiles.deleteRecursively(scratch, RecursiveDeleteOption.ALLOW_INSECURE);
        }
    }

    void save() {
        results.write(out.resolve("jmh.json"));
    }

    private static ChainedOptionsBuilder options(Point point, Duration time) {
        ChainedOptionsBuilder options = new OptionsBuilder()
                .include(Pattern.quote(point.benchmark().getName() + "."))
                .forks(1)
                .warmupIterations(1)
                .warmupTime(TimeValue.microseconds(time.toNanos() / 2000))
                .measurementIterations(1)
                .measurementTime(TimeValue.microseconds(time.toNanos() / 1000))
                // Or JMH would hand this JVM's flags on to the fork.
                .jvmArgs(new String[0])
                .shouldFailOnError(true);
        point.parameters().forEach((name, value) -> options.param(name, value.toString()));
        return options;
    }

    private RunResult run(Point point, ChainedOptionsBuilder options) throws IOException {
        // JMH closes the stream that it is given.
        try (PrintStream log =
                new PrintStream(new FileOutputStream(logFile.toFile(), true), true, StandardCharsets.UTF_8)) {
            return new Runner(options.build(), OutputFormatFactory.createFormatInstance(log, VerboseMode.NORMAL))
                    .runSingle();
        } catch (RunnerException e) {
            throw new RunFailedException(point.id() + " failed: " + cause(e) + ". See " + logFile);
        }
    }

    /** JMH attaches a fork's errors as suppressed ones. */
    private static String cause(Throwable failure) {
        if (failure.getSuppressed().length > 0) {
            return String.valueOf(failure.getSuppressed()[0].getMessage());
        }
        return failure.getCause() == null ? String.valueOf(failure.getMessage()) : cause(failure.getCause());
    }

    private static Map<Distribution, Histogram> read(Path file) throws IOException {
        Map<Distribution, Histogram> histograms = new EnumMap<>(Distribution.class);
        if (Files.exists(file)) {
            try (HistogramLogReader reader = new HistogramLogReader(file.toFile())) {
                while (reader.nextIntervalHistogram() instanceof Histogram histogram) {
                    histograms.put(Distribution.valueOf(histogram.getTag()), histogram);
                }
            }
        }
        return histograms;
    }
}
