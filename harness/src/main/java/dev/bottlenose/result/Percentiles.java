package dev.bottlenose.result;

import org.HdrHistogram.Histogram;
import org.jspecify.annotations.Nullable;

/** Latency in microseconds. */
public record Percentiles(long p50, long p90, long p99, long p999, long max) {
    /** Null for an empty histogram, which has no percentiles. */
    public static @Nullable Percentiles of(Histogram micros) {
        return micros.getTotalCount() == 0
                ? null
                : new Percentiles(
                        micros.getValueAtPercentile(50),
                        micros.getValueAtPercentile(90),
                        micros.getValueAtPercentile(99),
                        micros.getValueAtPercentile(99.9),
                        micros.getMaxValue());
    }
}
