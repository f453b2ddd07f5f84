package dev.bottlenose.evidence;

import java.util.Map;

/**
 * What a route can carry with no app on it: the workload's own statements, replayed by the ceiling probe.
 *
 * @param throughput requests' worth of statements per second
 */
public record Ceiling(String workload, Route route, Map<Role, Double> quota, int connections, double throughput)
        implements Entry {

    /** The part of a cell's quotas that still applies with no app and no load driver. */
    public static Map<Role, Double> quotaOf(Conditions cell) {
        return cell.withQuota(Role.APP, null).withQuota(Role.LOAD, null).quota();
    }
}
