package dev.bottlenose.report;

import static dev.bottlenose.report.Table.Column.number;
import static dev.bottlenose.report.Table.Column.text;
import static java.util.Comparator.comparingDouble;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import dev.bottlenose.evidence.Ceiling;
import dev.bottlenose.evidence.PathOffer;
import dev.bottlenose.evidence.Route;
import dev.bottlenose.result.Cell;
import dev.bottlenose.result.PathCost;
import dev.bottlenose.result.PathFigures;
import dev.bottlenose.result.Result;
import dev.bottlenose.stats.LogSample;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Network paths against the host network, the fastest first. */
final class PathRanking {
    /** With fewer, a sentence for each says it as well. */
    private static final int FEWEST_PATHS = 4;

    private final Result result;

    /** For each app and load, its cells on every path. */
    private final List<List<Cell>> groups;

    PathRanking(Result result) {
        this.result = result;
        groups = CellTables.grouped(
                        result.cells().stream()
                                .filter(cell -> cell.path() != null && cell.throughput() != null)
                                .toList(),
                        cell -> List.of(
                                cell.app(), CellTables.load(cell), cell.label().replaceFirst("^[^,]*", "")))
                .values()
                .stream()
                .filter(cells -> cells.size() >= (result.paths().isEmpty() ? FEWEST_PATHS : 1))
                .map(cells -> cells.stream()
                        .sorted(comparingDouble(Answers::throughput).reversed())
                        .toList())
                .toList();
    }

    boolean isShown() {
        return !groups.isEmpty();
    }

    List<Table> tables() {
        return groups.stream()
                .flatMap(cells -> Stream.of(
                        new Table(
                                "Paths before the " + path(cells.getFirst()).before() + ", against host: "
                                        + cells.getFirst().app() + ", " + CellTables.load(cells.getFirst()),
                                List.of(
                                        text("path"),
                                        number("idle trip µs"),
                                        number("ceiling"),
                                        number("req/s"),
                                        number("throughput"),
                                        number("median latency"),
                                        text("limited by")),
                                cells.stream().map(this::speed).toList()),
                        new Table(
                                "What a request costs on each. CPU time is in µs, and system time includes the forwarder's",
                                List.of(
                                        text("path"),
                                        number("forwarder"),
                                        number("system"),
                                        number("softirq"),
                                        number("packets"),
                                        text("the traffic took it, by")),
                                cells.stream().map(PathRanking::cost).toList())))
                .toList();
    }

    private static PathFigures path(Cell cell) {
        return requireNonNull(cell.path());
    }

    private Optional<PathCost> againstHost(Cell cell) {
        return result.pathCosts().stream()
                .filter(cost -> cost.cell() == result.cells().indexOf(cell)
                        && cost.cause().equals(cell.network()))
                .findFirst();
    }

    private List<String> speed(Cell cell) {
        Double ceiling = result.ceilings().stream()
                .filter(probed -> probed.isOf(
                        cell.workload(),
                        new Route(cell.network(), cell.firewallRules(), cell.delayMicros()),
                        cell.poolSize(),
                        cell.quota()))
                .findFirst()
                .map(Ceiling::throughput)
                .orElse(null);
        Optional<PathCost> cost = againstHost(cell);
        return List.of(
                Names.conditions(cell),
                Figures.whole(path(cell).roundTripMicros()),
                Figures.whole(ceiling),
                Figures.whole(Answers.throughput(cell)),
                cost.map(PathCost::ratio).map(Figures::change).orElse(""),
                cost.map(PathCost::p50Ratio).map(Figures::change).orElse(""),
                Names.limit(cell.verdict()));
    }

    private static List<String> cost(Cell cell) {
        PathFigures path = path(cell);
        Double forwarder = cell.cpuMicrosPerRequest().forwarder();
        return List.of(
                Names.conditions(cell),
                Figures.whole(forwarder),
                Figures.whole(path.systemMicros()),
                Figures.whole(path.softirqMicros()),
                Figures.number(path.packets()),
                path.device() != null
                        ? Figures.number(path.devicePackets()) + " packets on " + path.device()
                        : forwarder != null ? "the forwarder's CPU time" : "");
    }

    /** What could not be measured, then what to choose. Without root, an engine can give a container only a path in user space. */
    List<Finding> advice() {
        List<Finding> advice = new ArrayList<>();
        result.paths().stream()
                .filter(offer -> offer.unavailable() != null)
                .forEach(
                        offer -> advice.add(Finding.neutral(offer.name() + " is unavailable. " + offer.unavailable())));
        best("With root or Kubernetes, the best path that isolates", PathOffer.Kind::isInKernel)
                .ifPresent(advice::add);
        best("Without root, the best path that isolates", kind -> kind == PathOffer.Kind.USER_SPACE)
                .ifPresent(advice::add);
        best("The path that adds nothing, and that any user can have,", kind -> kind == PathOffer.Kind.NONE)
                .ifPresent(advice::add);
        return advice;
    }

    private Optional<Finding> best(String opening, Predicate<PathOffer.Kind> wanted) {
        Map<String, PathOffer> offers = result.paths().stream()
                .filter(offer -> wanted.test(offer.kind()) && !offer.howTo().isEmpty())
                .collect(Collectors.toMap(PathOffer::name, offer -> offer, (one, _) -> one));
        List<Cell> ranked = groups.stream()
                .limit(1)
                .flatMap(List::stream)
                .filter(cell -> offers.containsKey(cell.network()))
                .toList();
        List<Cell> tied = ranked.stream()
                .filter(other -> LogSample.ofRatios(byLaunch(ranked.getFirst()), byLaunch(other))
                        .filter(ratios -> ratios.estimate().excludes(1))
                        .isEmpty())
                .toList();
        return tied.stream()
                .min(comparingDouble(PathRanking::ownMicros))
                .map(best -> Finding.neutral(opening + " is " + best.network()
                        + (tied.size() == 1
                                ? ". "
                                : tied.stream()
                                        .map(Cell::network)
                                        .collect(joining(
                                                ", ",
                                                ": of those that this run cannot tell apart (",
                                                "), it takes the least CPU. ")))
                        + requireNonNull(offers.get(best.network())).howTo()));
    }

    /** The forwarder's CPU time, or without one the kernel's. */
    private static double ownMicros(Cell cell) {
        PathFigures path = path(cell);
        return requireNonNullElse(
                cell.cpuMicrosPerRequest().forwarder(),
                requireNonNullElse(path.systemMicros(), Double.MAX_VALUE)
                        + requireNonNullElse(path.softirqMicros(), 0.0));
    }

    private static Map<Integer, Double> byLaunch(Cell cell) {
        return IntStream.range(0, cell.launches().size())
                .boxed()
                .collect(Collectors.toMap(launch -> launch, cell.launches()::get));
    }
}
