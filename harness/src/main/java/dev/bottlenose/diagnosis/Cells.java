package dev.bottlenose.diagnosis;

import static java.util.Comparator.comparingDouble;

import dev.bottlenose.evidence.Conditions;
import dev.bottlenose.evidence.Entry;
import dev.bottlenose.evidence.PathUse;
import dev.bottlenose.evidence.Readings;
import dev.bottlenose.evidence.Role;
import dev.bottlenose.evidence.Sql;
import dev.bottlenose.evidence.Telemetry;
import dev.bottlenose.evidence.Window;
import dev.bottlenose.result.Bound;
import dev.bottlenose.result.Cell;
import dev.bottlenose.result.Estimate;
import dev.bottlenose.result.PathFigures;
import dev.bottlenose.result.Percentiles;
import dev.bottlenose.scenario.Engine;
import dev.bottlenose.stats.LogSample;
import dev.bottlenose.stats.Medians;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.StringJoiner;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import org.HdrHistogram.Histogram;
import org.jspecify.annotations.Nullable;

/** A cell's figures. */
final class Cells {
    private static final List<Double> CURVE =
            List.of(0.0, 25.0, 50.0, 75.0, 90.0, 95.0, 99.0, 99.5, 99.9, 99.99, 100.0);

    private Cells() {}

    static Cell of(Measured measured, int index) {
        Facts facts = measured.facts(index);
        Conditions conditions = facts.conditions();
        List<Double> launches = List.copyOf(facts.throughputByLaunch().values());
        Histogram latency = facts.latency();
        Map<Role, List<Integer>> placement = new EnumMap<>(Role.class);
        Stream.of(Role.values())
                .forEach(role -> facts.usage(role).ifPresent(usage -> placement.put(role, usage.cpus())));
        return new Cell(
                conditions.app(),
                conditions.workload(),
                conditions.route().network(),
                label(measured, conditions),
                measured.evidence()
                        .last(Entry.Setup.class)
                        .map(Entry.Setup::engine)
                        .map(name -> Engine.valueOf(name.toUpperCase(Locale.ROOT)))
                        .orElse(null),
                conditions.connections(),
                conditions.rate(),
                conditions.poolSize(),
                conditions.route().firewallRules(),
                conditions.route().delayMicros(),
                conditions.quota(),
                throughput(facts, launches),
                launches,
                facts.isWatched()
                        ? null
                        : Long.valueOf(
                                (long) facts.sum(window -> window.traffic().successes())),
                Problems.errorCounts(facts),
                Percentiles.of(latency),
                latency.getTotalCount() == 0
                        ? List.of()
                        : CURVE.stream()
                                .map(percentile ->
                                        new Cell.LatencyPoint(percentile, latency.getValueAtPercentile(percentile)))
                                .toList(),
                facts.perRequest(Sql::statements),
                new Cell.CpuPerRequest(
                        facts.cpuMicrosPerRequest(Role.APP),
                        facts.cpuMicrosPerRequest(Role.DATABASE),
                        facts.cpuMicrosPerRequest(Role.FORWARDER),
                        facts.cpuMicrosPerRequest(Role.LOAD)),
                placement,
                facts.cpuShares(),
                Stream.concat(Capacities.of(facts).stream().map(Capacity::bound), FullPool.bound(facts).stream())
                        .sorted(comparingDouble(Bound::utilisation).reversed())
                        .toList(),
                new Verdicts(measured).of(index),
                Problems.of(measured, index),
                facts.path().map(path -> path(facts, path)).orElse(null),
                conditions.telemetry() == Telemetry.OFF ? null : conditions.telemetry(),
                facts.spansPerRequest(),
                facts.metricsExported());
    }

    private static PathFigures path(Facts facts, PathUse path) {
        return new PathFigures(
                path.before(),
                Medians.of(facts.windows(), Window::roundTripMicros),
                facts.perRequest(Window::path, PathUse::packets),
                path.device(),
                facts.perRequest(Window::path, PathUse::devicePackets),
                micros(facts, Readings.CpuTimes::system),
                micros(facts, Readings.CpuTimes::softirq));
    }

    private static @Nullable Double micros(Facts facts, ToDoubleFunction<Readings.CpuTimes> state) {
        List<Readings.CpuTimes> shares = facts.cpuShares();
        return shares.isEmpty() || facts.throughput() == 0
                ? null
                : 1e6 * shares.stream().mapToDouble(state).sum() / facts.throughput();
    }

    private static @Nullable Estimate throughput(Facts facts, List<Double> launches) {
        if (launches.isEmpty()) {
            return null;
        }
        return launches.contains(0.0)
                ? new Estimate(facts.throughput(), null, null)
                : new LogSample(launches).estimate();
    }

    static String label(Measured measured, Conditions cell) {
        StringJoiner label = new StringJoiner(", ").add(cell.route().network());
        if (cell.route().firewallRules() > 0) {
            label.add(cell.route().firewallRules() + " rules");
        }
        if (cell.route().delayMicros() > 0) {
            label.add("+" + Words.micros((double) cell.route().delayMicros()));
        }
        if (cell.poolSize() != null
                && measured.cells().stream()
                                .map(Conditions::poolSize)
                                .filter(Objects::nonNull)
                                .distinct()
                                .count()
                        > 1) {
            label.add("pool " + cell.poolSize());
        }
        if (cell.telemetry() != Telemetry.OFF) {
            label.add(cell.telemetry().toString());
        }
        cell.quota().forEach((role, cores) -> label.add(role + "=" + Words.plain(cores)));
        return label.toString();
    }
}
