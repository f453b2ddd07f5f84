package dev.bottlenose.diagnosis;

import static java.util.stream.Collectors.joining;

import dev.bottlenose.evidence.Conditions;
import dev.bottlenose.evidence.Role;
import dev.bottlenose.evidence.Route;
import dev.bottlenose.evidence.Telemetry;
import dev.bottlenose.evidence.Window;
import dev.bottlenose.result.Cell;
import dev.bottlenose.result.Comparison;
import dev.bottlenose.result.PathCost;
import dev.bottlenose.result.Resource;
import dev.bottlenose.stats.LogSample;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Ratios between cells, each a geometric mean over paired launches. */
public final class Comparisons {
    private static final double FIVE_PERCENT = 0.05;

    private Comparisons() {}

    /** What a run's precision is judged on: the ratios between apps, or with one app, its throughput. */
    public static List<LogSample> samples(Measured measured) {
        List<LogSample> samples = new ArrayList<>();
        for (int cell = 0; cell < measured.cells().size(); cell++) {
            Collection<Double> own = measured.facts(cell).throughputByLaunch().values();
            if (measured.partners(cell).isEmpty() && !own.contains(0.0)) {
                samples.add(new LogSample(own));
            }
            for (int partner : measured.partners(cell)) {
                throughput(measured, cell, partner).ifPresent(samples::add);
            }
        }
        return samples;
    }

    /** One throughput ratio for each launch that measured both cells. */
    private static Optional<LogSample> throughput(Measured measured, int a, int b) {
        return ratios(measured, a, b, Facts::throughput);
    }

    private static Optional<LogSample> ratios(
            Measured measured, int a, int b, Function<Facts, @Nullable Double> value) {
        return LogSample.ofRatios(
                measured.facts(a).by(Window::launch, value), measured.facts(b).by(Window::launch, value));
    }

    static List<Comparison> ofApps(Measured measured, List<Cell> cells) {
        List<Comparison> comparisons = new ArrayList<>();
        for (int a = 0; a < cells.size(); a++) {
            for (int b : measured.partners(a)) {
                if (b > a) {
                    compare(measured, cells, a, b).ifPresent(comparisons::add);
                }
            }
        }
        return comparisons;
    }

    private static Optional<Comparison> compare(Measured measured, List<Cell> cells, int a, int b) {
        String unfair = unfairness(cells.get(a), cells.get(b));
        boolean atOneRate = RateMet.in(measured.facts(a)) && RateMet.in(measured.facts(b));
        return throughput(measured, a, b)
                .map(sample -> new Comparison(
                        a,
                        b,
                        sample.estimate(),
                        unfair == null,
                        unfair,
                        ratios(measured, a, b, facts -> facts.cpuMicrosPerRequest(Role.APP))
                                .map(LogSample::estimate)
                                .orElse(null),
                        atOneRate
                                ? ratios(measured, a, b, facts ->
                                                (double) facts.latency().getValueAtPercentile(99))
                                        .map(LogSample::estimate)
                                        .orElse(null)
                                : null,
                        sample.detectable(),
                        sample.sizeFor(FIVE_PERCENT)));
    }

    private static @Nullable String unfairness(Cell a, Cell b) {
        Map<String, List<String>> reasons = new LinkedHashMap<>();
        for (Cell cell : List.of(a, b)) {
            Stream.concat(
                            limit(cell).stream(),
                            cell.problems().stream().map(problem -> "the problem \"" + problem.kind() + "\" affects"))
                    .forEach(reason -> reasons.computeIfAbsent(reason, _ -> new ArrayList<>())
                            .add(cell.app()));
        }
        if (reasons.isEmpty() && appCpus(a) != appCpus(b)) {
            return a.app() + " may use " + appCpus(a) + " CPUs and " + b.app() + " " + appCpus(b);
        }
        return reasons.isEmpty()
                ? null
                : reasons.entrySet().stream()
                        .map(reason -> reason.getKey() + " "
                                + (reason.getValue().size() == 2
                                        ? "both"
                                        : reason.getValue().getFirst()))
                        .collect(joining(", and "));
    }

    private static int appCpus(Cell cell) {
        return cell.placement().getOrDefault(Role.APP, List.of()).size();
    }

    private static Optional<String> limit(Cell cell) {
        return Optional.ofNullable(
                switch (cell.verdict().component()) {
                    case APP -> null;
                    case FORWARDER ->
                        (!cell.network().equals(Route.HOST.network())
                                        ? cell.network()
                                        : cell.delayMicros() > 0 ? "the relay" : "a forwarder")
                                + " caps";
                    case LOAD ->
                        cell.verdict().resource() == Resource.RATE
                                ? "the offered rate holds"
                                : "the load driver limits";
                    case UNKNOWN -> "it is unknown what limits";
                    case DATABASE, NETWORK, MACHINE -> "the " + cell.verdict().component() + " limits";
                });
    }

    static List<PathCost> ofRoutes(Measured measured) {
        List<PathCost> costs = new ArrayList<>();
        IntStream.range(0, measured.cells().size()).forEach(cell -> {
            for (int baseline : measured.baselines(cell)) {
                String cause = Words.difference(
                        measured.cells().get(cell).route(),
                        measured.cells().get(baseline).route());
                cost(measured, cell, baseline, cause).ifPresent(costs::add);
            }
        });
        return costs;
    }

    static List<PathCost> ofTelemetry(Measured measured) {
        List<Conditions> cells = measured.cells();
        return IntStream.range(0, cells.size())
                .boxed()
                .flatMap(cell -> {
                    int off = cells.indexOf(cells.get(cell).withTelemetry(Telemetry.OFF));
                    return off < 0 || off == cell
                            ? Stream.empty()
                            : cost(
                                    measured,
                                    cell,
                                    off,
                                    cells.get(cell).telemetry().toString())
                                    .stream();
                })
                .toList();
    }

    private static Optional<PathCost> cost(Measured measured, int cell, int baseline, String cause) {
        return throughput(measured, cell, baseline)
                .map(sample -> new PathCost(
                        cell,
                        baseline,
                        cause,
                        sample.estimate(),
                        ratios(measured, cell, baseline, facts ->
                                        (double) facts.latency().getValueAtPercentile(50))
                                .map(LogSample::estimate)
                                .orElse(null),
                        ratios(measured, cell, baseline, facts -> facts.cpuMicrosPerRequest(Role.APP))
                                .map(LogSample::estimate)
                                .orElse(null)));
    }
}
