package dev.bottlenose.result;

import org.jspecify.annotations.Nullable;

/**
 * The highest rate at which an app met a latency objective.
 *
 * @param objective such as {@code p99=20ms}
 * @param rate requests per second; null when no rate that was tried met it
 */
public record SloResult(
        String app,
        String workload,
        String label,
        String objective,
        @Nullable Double rate) {}
