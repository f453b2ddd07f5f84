package dev.bottlenose.evidence;

import static java.util.Objects.requireNonNullElse;

import java.util.Map;
import java.util.TreeMap;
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
        Map<Role, Double> quota,
        Telemetry telemetry) {
    /** Evidence from before there was telemetry has none. */
    public Conditions {
        telemetry = requireNonNullElse(telemetry, Telemetry.OFF);
    }

    public Conditions withTelemetry(Telemetry other) {
        return new Conditions(app, workload, route, connections, rate, poolSize, quota, other);
    }

    /** On the host network, the forwarder's quota goes with the forwarder. */
    public Conditions withRoute(Route other) {
        Conditions moved = new Conditions(app, workload, other, connections, rate, poolSize, quota, telemetry);
        return other.isDirect() ? moved.withQuota(Role.FORWARDER, null) : moved;
    }

    public Conditions withLoad(int otherConnections, @Nullable Double otherRate) {
        return new Conditions(app, workload, route, otherConnections, otherRate, poolSize, quota, telemetry);
    }

    /** Sets a quota, or with null lifts it. */
    public Conditions withQuota(Role role, @Nullable Double cores) {
        Map<Role, Double> quotas = new TreeMap<>(quota);
        quotas.compute(role, (_, _) -> cores);
        return new Conditions(app, workload, route, connections, rate, poolSize, quotas, telemetry);
    }

    /** Whether {@code other} is another app under these same conditions. */
    public boolean isPartnerOf(Conditions other) {
        return !app.equals(other.app)
                && (poolSize == null || other.poolSize == null || poolSize.equals(other.poolSize))
                && equals(new Conditions(
                        app,
                        other.workload,
                        other.route,
                        other.connections,
                        other.rate,
                        poolSize,
                        other.quota,
                        other.telemetry));
    }
}
