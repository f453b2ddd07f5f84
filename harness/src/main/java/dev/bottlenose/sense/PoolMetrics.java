package dev.bottlenose.sense;

import dev.bottlenose.evidence.Readings.Pool;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** One connection pool's metrics over several Prometheus pages. A pool is told from others by its labels. */
final class PoolMetrics {
    private static final Pattern LINE =
            Pattern.compile("((?:agroal|hikaricp|go_sql)_\\w+)(\\{.*}|) +(\\d+(?:\\.\\d*)?(?:[eE][-+]?\\d+)?)(?: .*)?");

    private final Map<String, List<Gauge.Sample<Double>>> series = new HashMap<>();

    private PoolMetrics() {}

    /** Adding pools up would hide a full one behind an idle one. */
    static Optional<Pool> busiest(List<Gauge.Sample<String>> pages) {
        Map<String, PoolMetrics> byLabels = new TreeMap<>();
        for (Gauge.Sample<String> page : pages) {
            page.value()
                    .lines()
                    .map(LINE::matcher)
                    .filter(Matcher::matches)
                    .forEach(line -> byLabels.computeIfAbsent(line.group(2), _ -> new PoolMetrics())
                            .series
                            .computeIfAbsent(line.group(1), _ -> new ArrayList<>())
                            .add(new Gauge.Sample<>(page.nanos(), Double.valueOf(line.group(3)))));
        }
        return byLabels.values().stream()
                .flatMap(metrics -> metrics.hikari().or(metrics::agroal).or(metrics::go).stream())
                .max(Comparator.comparingDouble(Pool::waiters).thenComparingDouble(Pool::inUse));
    }

    private Optional<Pool> hikari() {
        return pool(
                size("hikaricp_connections_max"),
                mean("hikaricp_connections_active"),
                mean("hikaricp_connections_pending"));
    }

    /** Agroal does not publish its limit, but while threads wait, the most it has ever lent is that limit. */
    private Optional<Pool> agroal() {
        OptionalDouble waiters = mean("agroal_awaiting_count");
        return pool(waiters.orElse(0) > 0 ? size("agroal_max_used_count") : null, mean("agroal_active_count"), waiters);
    }

    /** Go counts time spent waiting; by Little's law its rate is the mean number of waiters. */
    private Optional<Pool> go() {
        return pool(
                size("go_sql_max_open_connections"),
                mean("go_sql_in_use_connections"),
                rate("go_sql_wait_duration_seconds_total"));
    }

    private static Optional<Pool> pool(@Nullable Integer size, OptionalDouble inUse, OptionalDouble waiters) {
        return inUse.isPresent() && waiters.isPresent()
                ? Optional.of(new Pool(size, inUse.getAsDouble(), waiters.getAsDouble()))
                : Optional.empty();
    }

    /** Zero stands for a pool without a limit. */
    private @Nullable Integer size(String name) {
        List<Gauge.Sample<Double>> samples = samples(name);
        return samples.isEmpty() || samples.getLast().value() == 0
                ? null
                : samples.getLast().value().intValue();
    }

    private OptionalDouble mean(String name) {
        return samples(name).stream().mapToDouble(Gauge.Sample::value).average();
    }

    private OptionalDouble rate(String name) {
        List<Gauge.Sample<Double>> samples = samples(name);
        if (samples.size() < 2) {
            return OptionalDouble.empty();
        }
        double seconds = (samples.getLast().nanos() - samples.getFirst().nanos()) / 1e9;
        return OptionalDouble.of((samples.getLast().value() - samples.getFirst().value()) / seconds);
    }

    private List<Gauge.Sample<Double>> samples(String name) {
        return series.getOrDefault(name, List.of());
    }
}
