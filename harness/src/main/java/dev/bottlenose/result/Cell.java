package dev.bottlenose.result;

import dev.bottlenose.evidence.ErrorKind;
import dev.bottlenose.evidence.Readings;
import dev.bottlenose.evidence.Role;
import dev.bottlenose.evidence.Telemetry;
import dev.bottlenose.scenario.Engine;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * One app under one set of conditions, and what was measured. What is unknown is null.
 *
 * @param label the conditions that set this cell apart, its app and workload aside, such as {@code pasta, 1000 rules}
 * @param engine what ran the database; null without one
 * @param rate the offered rate of an open loop; null for a closed loop, whose latency is at saturation
 * @param launches the throughput of each launch
 * @param requests those that succeeded; null under someone else's load, whose errors are unknown too
 * @param latencyCurve latency at a series of percentiles, for drawing
 * @param cpus the share of its time that each CPU spent in each state, 0 to 1
 * @param bounds every resource against its limit, the tightest first
 * @param telemetry null when it is off
 * @param spansPerRequest of those that reached the harness's sink
 * @param metricsExported the names of those that did
 */
public record Cell(
        String app,
        String workload,
        String network,
        String label,
        @Nullable Engine engine,
        int connections,
        @Nullable Double rate,
        @Nullable Integer poolSize,
        int firewallRules,
        long delayMicros,
        Map<Role, Double> quota,
        @Nullable Estimate throughput,
        List<Double> launches,
        @Nullable Long requests,
        Map<ErrorKind, Long> errors,
        @Nullable Percentiles latencyMicros,
        List<LatencyPoint> latencyCurve,
        @Nullable Double sqlPerRequest,
        CpuPerRequest cpuMicrosPerRequest,
        Map<Role, List<Integer>> placement,
        List<Readings.CpuTimes> cpus,
        List<Bound> bounds,
        Verdict verdict,
        List<Problem> problems,
        @Nullable PathFigures path,
        @Nullable Telemetry telemetry,
        @Nullable Double spansPerRequest,
        List<String> metricsExported) {
    /** Whether the load was someone else's. */
    public boolean isWatched() {
        return requests == null;
    }

    /** The latency below which {@code percentile} (0 to 100) of the requests fell. */
    public record LatencyPoint(double percentile, long micros) {}

    /** Microseconds of CPU. The forwarder's is null where the path has none. */
    public record CpuPerRequest(
            @Nullable Double app,
            @Nullable Double database,
            @Nullable Double forwarder,
            @Nullable Double load) {}
}
