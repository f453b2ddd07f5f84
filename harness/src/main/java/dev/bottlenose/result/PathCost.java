package dev.bottlenose.result;

import org.jspecify.annotations.Nullable;

/**
 * What a condition costs one app: the throughput of {@code cell} over that of {@code baseline}, which differs from it only in its network path, its firewall, its delay or its telemetry. Both are indexes into the cells.
 *
 * @param cause what the baseline lacks, such as {@code pasta} or {@code 1000 firewall rules}
 * @param p50Ratio the same for the median latency
 * @param appCpuRatio the same for the app's CPU time a request
 */
public record PathCost(
        int cell,
        int baseline,
        String cause,
        Estimate ratio,
        @Nullable Estimate p50Ratio,
        @Nullable Estimate appCpuRatio) {}
