package dev.bottlenose.microbench.jmh;

import java.io.FileOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.util.Map;
import java.util.function.ToLongFunction;
import org.HdrHistogram.Histogram;
import org.HdrHistogram.HistogramLogWriter;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.annotations.AuxCounters;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.infra.BenchmarkParams;
import org.openjdk.jmh.infra.IterationParams;
import org.openjdk.jmh.runner.IterationType;

/**
 * An iteration's totals, which JMH prints as secondary results. They are totals because JMH adds them up over
 * iterations: divide by {@link #operations}. What this system cannot tell is NaN.
 */
@State(Scope.Thread)
@AuxCounters(AuxCounters.Type.EVENTS)
public class Counters {
    public double operations;
    public double elapsedNanos;
    public double holdNanos;
    /** Time in the borrows that had to queue. Over the elapsed time, it is the mean number of waiters. */
    public double queuedNanos;
    /** Waits on the pool's queue that ended. */
    public double wakeUps;
    /** Those after which the thread found no connection and waited again. */
    public double wastedWakeUps;

    public double timeouts;
    public double userMicros;
    public double systemMicros;
    public double voluntarySwitches;
    public double involuntarySwitches;
    /** The JIT's work is in the CPU times too, and in a short iteration can outweigh the handoffs. */
    public double compilerMicros;

    private long startNanos;
    private double startCompilerMicros;
    private Linux.@Nullable Usage startUsage;

    @Setup(Level.Iteration)
    public void begin(Tally tally, BenchmarkParams benchmark) throws IOException {
        if (benchmark.getThreads() != 1) {
            throw new IllegalArgumentException(
                    "this benchmark starts its own threads: leave out -t, and for a pool use -p threadsPerConnection");
        }
        tally.drainHistograms();
        startCompilerMicros = CompilerThreads.cpuMicros();
        startUsage = Linux.usage();
        startNanos = System.nanoTime();
        drainTotals(tally);
    }

    @TearDown(Level.Iteration)
    public void end(Tally tally, IterationParams iteration) throws IOException {
        elapsedNanos = (double) (System.nanoTime() - startNanos);
        drainTotals(tally);
        Linux.Usage usage = Linux.usage();
        userMicros = growth(usage, Linux.Usage::userMicros);
        systemMicros = growth(usage, Linux.Usage::systemMicros);
        voluntarySwitches = growth(usage, Linux.Usage::voluntarySwitches);
        involuntarySwitches = growth(usage, Linux.Usage::involuntarySwitches);
        compilerMicros = CompilerThreads.cpuMicros() - startCompilerMicros;

        Map<Distribution, Histogram> histograms = tally.drainHistograms();
        String log = System.getProperty(ForkProperties.HISTOGRAM_LOG);
        if (log != null && iteration.getType() == IterationType.MEASUREMENT) {
            append(log, histograms);
        }
    }

    private void drainTotals(Tally tally) {
        operations = (double) tally.operations.sumThenReset();
        holdNanos = (double) tally.holdNanos.sumThenReset();
        queuedNanos = (double) tally.queuedNanos.sumThenReset();
        wakeUps = (double) tally.wakeUps.sumThenReset();
        wastedWakeUps = (double) tally.wastedWakeUps.sumThenReset();
        timeouts = (double) tally.timeouts.sumThenReset();
    }

    private double growth(Linux.@Nullable Usage usage, ToLongFunction<Linux.Usage> field) {
        return usage == null || startUsage == null
                ? Double.NaN
                : (double) (field.applyAsLong(usage) - field.applyAsLong(startUsage));
    }

    private static void append(String file, Map<Distribution, Histogram> histograms) throws IOException {
        try (PrintStream out = new PrintStream(new FileOutputStream(file, true), false, StandardCharsets.UTF_8)) {
            HistogramLogWriter writer = new HistogramLogWriter(out);
            histograms.forEach((distribution, histogram) -> {
                histogram.setTag(distribution.name());
                writer.outputIntervalHistogram(histogram);
            });
        }
    }
}
