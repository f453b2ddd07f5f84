package dev.bottlenose.diagnosis;

import static java.util.stream.Collectors.groupingBy;

import dev.bottlenose.evidence.Conditions;
import dev.bottlenose.evidence.Exported;
import dev.bottlenose.evidence.Latencies;
import dev.bottlenose.evidence.PathUse;
import dev.bottlenose.evidence.Readings;
import dev.bottlenose.evidence.Role;
import dev.bottlenose.evidence.Sql;
import dev.bottlenose.evidence.Telemetry;
import dev.bottlenose.evidence.Window;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import org.HdrHistogram.Histogram;
import org.jspecify.annotations.Nullable;

/** The windows of one cell, read as rates and means. Whatever no window could read is null. */
public record Facts(Conditions conditions, List<Window> windows) {

    /** Whether the load was someone else's. Then nothing is known of requests, and no rule may use them. */
    boolean isWatched() {
        return windows.stream().anyMatch(window -> window.purpose() == Window.Purpose.WATCH);
    }

    /** Whether a role's processes are someone else's, so that no option of a run changes them. */
    boolean isForeign(Role role) {
        return windows.stream().anyMatch(window -> window.foreign().contains(role));
    }

    public double throughput() {
        return sum(window -> window.traffic().successes())
                / sum(window -> window.traffic().seconds());
    }

    double sum(ToDoubleFunction<Window> value) {
        return windows.stream().mapToDouble(value).sum();
    }

    /** The mean of a gauge, over the windows that have it. */
    <T> @Nullable Double mean(Function<Readings, @Nullable T> source, Function<T, @Nullable Number> gauge) {
        return total(window -> source.apply(window.readings()), gauge, _ -> 1);
    }

    /** A counter's rate per second, over the windows that have it. */
    <T> @Nullable Double rate(Function<Readings, @Nullable T> source, Function<T, @Nullable Number> counter) {
        return total(
                window -> source.apply(window.readings()),
                counter,
                window -> window.readings().seconds());
    }

    private <T> @Nullable Double total(
            Function<Window, @Nullable T> source, Function<T, @Nullable Number> reading, ToDoubleFunction<Window> per) {
        double sum = 0;
        double divisor = 0;
        for (Window window : windows) {
            T read = source.apply(window);
            Number value = read == null ? null : reading.apply(read);
            if (value != null) {
                sum += value.doubleValue();
                divisor += per.applyAsDouble(window);
            }
        }
        return divisor == 0 ? null : sum / divisor;
    }

    /** A rate of one role's processes: of CPU seconds, it is in cores. */
    @Nullable
    Double rate(Role role, Function<Readings.Usage, @Nullable Number> counter) {
        return rate(readings -> readings.usage().get(role), counter);
    }

    @Nullable
    Double cores(Role role) {
        return rate(role, Readings.Usage::cpuSeconds);
    }

    public @Nullable Double cpuMicrosPerRequest(Role role) {
        Double cores = cores(role);
        return cores == null || throughput() == 0 ? null : cores * 1e6 / throughput();
    }

    /** The latest reading of a role, for what does not change: its name, CPUs and quota. */
    Optional<Readings.Usage> usage(Role role) {
        return windows.reversed().stream()
                .map(window -> window.readings().usage().get(role))
                .filter(Objects::nonNull)
                .findFirst();
    }

    List<Integer> cpus(Role role) {
        return usage(role).map(Readings.Usage::cpus).orElse(List.of());
    }

    /** A role as the subject of a sentence. */
    String name(Role role) {
        return switch (role) {
            case APP -> "the app";
            case DATABASE ->
                usage(role)
                        .map(Readings.Usage::name)
                        .filter(name -> isForeign(role) && !name.startsWith("post"))
                        .orElse("PostgreSQL");
            case LOAD ->
                usage(role)
                        .map(Readings.Usage::name)
                        .filter(_ -> isForeign(role))
                        .orElse("the load driver");
            case FORWARDER ->
                conditions.route().isDirect() || isPathInKernel()
                        ? usage(role)
                                .map(Readings.Usage::name)
                                .filter(_ -> conditions.route().delayMicros() == 0)
                                .orElse("relay")
                        : conditions.route().network();
        };
    }

    /** The share of its time that each CPU spent in each state. */
    List<Readings.CpuTimes> cpuShares() {
        Map<Integer, List<Readings.CpuTimes>> byCpu = windows.stream()
                .flatMap(window -> window.readings().cpus().stream())
                .filter(times -> times.total() > 0)
                .collect(groupingBy(Readings.CpuTimes::cpu, TreeMap::new, Collectors.toList()));
        List<Readings.CpuTimes> shares = new ArrayList<>();
        byCpu.forEach((cpu, times) -> {
            double total = times.stream().mapToDouble(Readings.CpuTimes::total).sum();
            ToDoubleFunction<ToDoubleFunction<Readings.CpuTimes>> share =
                    state -> times.stream().mapToDouble(state).sum() / total;
            shares.add(new Readings.CpuTimes(
                    cpu,
                    share.applyAsDouble(Readings.CpuTimes::user),
                    share.applyAsDouble(Readings.CpuTimes::system),
                    share.applyAsDouble(Readings.CpuTimes::softirq),
                    share.applyAsDouble(Readings.CpuTimes::steal),
                    share.applyAsDouble(Readings.CpuTimes::iowait),
                    share.applyAsDouble(Readings.CpuTimes::idle)));
        });
        return shares;
    }

    /** A count of the database's, for each request sent. */
    @Nullable
    Double perRequest(ToDoubleFunction<Sql> count) {
        return perRequest(Window::sql, count::applyAsDouble);
    }

    /** A count for each request sent, over the windows that have it. */
    <T> @Nullable Double perRequest(Function<Window, @Nullable T> source, Function<T, @Nullable Number> count) {
        return total(source, count, window -> window.traffic().sent());
    }

    @Nullable
    Double spansPerRequest() {
        return conditions.telemetry() == Telemetry.TRACING ? perRequest(Window::exported, Exported::spans) : null;
    }

    List<String> metricsExported() {
        return windows.stream()
                .map(Window::exported)
                .filter(Objects::nonNull)
                .flatMap(exported -> exported.metrics().stream())
                .distinct()
                .sorted()
                .toList();
    }

    Optional<PathUse> path() {
        return windows.stream().map(Window::path).filter(Objects::nonNull).findFirst();
    }

    boolean isPathInKernel() {
        return path().filter(PathUse::inKernel).isPresent();
    }

    boolean isPathBeforeApp() {
        return path().filter(path -> path.before() == Role.APP).isPresent();
    }

    public Histogram latency() {
        return Latencies.merge(
                windows.stream().map(window -> window.traffic().latency()).toList());
    }

    /** One value for each group of windows, such as each launch. */
    <K extends Comparable<K>> Map<K, Double> by(Function<Window, K> group, Function<Facts, @Nullable Double> value) {
        Map<K, Double> values = new TreeMap<>();
        windows.stream().collect(groupingBy(group)).forEach((key, part) -> {
            Double found = value.apply(new Facts(conditions, part));
            if (found != null) {
                values.put(key, found);
            }
        });
        return values;
    }

    /** The sample behind every reported figure. */
    public Map<Integer, Double> throughputByLaunch() {
        return isWatched() ? Map.of() : by(Window::launch, Facts::throughput);
    }
}
