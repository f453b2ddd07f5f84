package dev.bottlenose.evidence;

import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * One cell: an app, and everything that is set for it.
 *
 * @param rate requests per second of an open loop; null for a closed loop
 * @param poolSize null for an app that does not take it from the harness
 * @param quota CPU quotas in cores
 */
public record Conditions(
        String app,
        String workload,
        Route route,
        int connections,
        @Nullable Double rate,
        @Nullable Integer poolSize,
        Map<Role, Double> quota) {}
