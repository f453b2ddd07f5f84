package dev.bottlenose.result;

import org.jspecify.annotations.Nullable;

/**
 * Two apps under the same conditions. Ratios are of cell {@code a} over cell {@code b}, both indexes into the cells.
 *
 * @param ratio of throughput
 * @param fair whether the ratio compares the apps: the app limited both cells, and neither has a problem
 * @param unfairBecause a clause that says what spoiled it; null when fair
 * @param appCpuRatio of the apps' own CPU per request, which stays comparable when something else sets throughput
 * @param p99Ratio of latency; only at a fixed rate that both apps met
 * @param detectable the smallest difference that this run could have shown, 0.12 for 12%
 * @param launchesForFivePercent how many launches it would take to show a difference of 5%
 */
public record Comparison(
        int a,
        int b,
        Estimate ratio,
        boolean fair,
        @Nullable String unfairBecause,
        @Nullable Estimate appCpuRatio,
        @Nullable Estimate p99Ratio,
        @Nullable Double detectable,
        @Nullable Integer launchesForFivePercent) {}
