package dev.bottlenose.evidence;

import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * What a route can carry with no app on it: the workload's own statements, replayed by the ceiling probe.
 *
 * @param throughput requests' worth of statements per second
 */
public record Ceiling(String workload, Route route, Map<Role, Double> quota, int connections, double throughput)
        implements Entry {

    /** Whether this was probed for such a cell. A null pool size is the app's own, which any number of connections fits. */
    public boolean isOf(String cellWorkload, Route cellRoute, @Nullable Integer poolSize, Map<Role, Double> cellQuota) {
        return workload.equals(cellWorkload)
                && route.equals(cellRoute)
                && (poolSize == null || poolSize == connections)
                && quota.equals(quotaOf(cellQuota));
    }

    /** The part of a cell's quotas that still applies with no app and no load driver. */
    public static Map<Role, Double> quotaOf(Map<Role, Double> cellQuota) {
        Map<Role, Double> behind = new TreeMap<>(cellQuota);
        behind.keySet().removeAll(Set.of(Role.APP, Role.LOAD));
        return behind;
    }
}
