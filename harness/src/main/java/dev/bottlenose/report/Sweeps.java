package dev.bottlenose.report;

import dev.bottlenose.report.Chart.Axis;
import dev.bottlenose.report.Chart.Line;
import dev.bottlenose.report.Chart.Point;
import dev.bottlenose.report.Chart.Scale;
import dev.bottlenose.result.Cell;
import dev.bottlenose.result.Percentiles;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Curves through the cells that differ in one dial alone. */
final class Sweeps {
    /** Over a wider span than this, a linear axis would squeeze the first points together. */
    private static final double LOG_SPAN = 20;

    private Sweeps() {}

    static List<Chart> of(List<Cell> cells, Charts charts) {
        return CellTables.grouped(cells, Cell::workload).values().stream()
                .flatMap(same -> Stream.of(Dial.values()).flatMap(dial -> sweep(same, dial, charts)))
                .toList();
    }

    private static Stream<Chart> sweep(List<Cell> all, Dial dial, Charts charts) {
        List<Cell> cells = all.stream()
                .filter(cell -> dial.of(cell) != null)
                .sorted(Comparator.comparingDouble(cell -> x(cell, dial)))
                .toList();
        List<Function<Cell, String>> varied = otherConditions(dial).stream()
                .filter(condition -> cells.stream().map(condition).distinct().count() > 1)
                .toList();
        Map<String, List<Cell>> curves = CellTables.grouped(cells, cell -> cell.app() + rest(cell, varied));
        if (curves.values().stream().allMatch(curve -> curve.size() < 2)) {
            return Stream.empty();
        }
        List<String> dashes =
                cells.stream().map(cell -> rest(cell, varied)).distinct().toList();
        Function<BiFunction<Double, Cell, Optional<Point>>, List<Line>> lines = measure -> curves.entrySet().stream()
                .map(curve -> new Line(
                        curve.getKey(),
                        charts.colour(curve.getValue().getFirst().app()),
                        dashes.indexOf(rest(curve.getValue().getFirst(), varied)),
                        curve.getValue().stream()
                                .flatMap(cell -> measure.apply(x(cell, dial), cell).stream())
                                .toList()))
                .toList();
        DoubleSummaryStatistics span =
                cells.stream().mapToDouble(cell -> x(cell, dial)).summaryStatistics();
        boolean wide = span.getMin() > 0 && span.getMax() / span.getMin() > LOG_SPAN;
        Axis x = new Axis(dial.unit(), wide ? Scale.LOG : Scale.LINEAR);
        String workload = cells.getFirst().workload();
        boolean closed = cells.stream().anyMatch(cell -> cell.rate() == null);
        return Stream.of(
                new Chart.Lines(
                        workload + ": throughput",
                        x,
                        new Axis("requests a second", Scale.LINEAR),
                        lines.apply(Charts::throughputAt)),
                new Chart.Lines(
                        workload + ": p99 latency" + (closed ? " at saturation" : ""),
                        x,
                        new Axis("ms", Scale.LOG),
                        lines.apply(Sweeps::p99At)));
    }

    private static double x(Cell cell, Dial dial) {
        return Objects.requireNonNull(dial.of(cell));
    }

    private static Optional<Point> p99At(double x, Cell cell) {
        Percentiles latency = cell.latencyMicros();
        return latency == null || latency.p99() <= 0
                ? Optional.empty()
                : Charts.throughputAt(x, cell)
                        .map(point -> new Point(x, latency.p99() / 1e3, null, null, point.hollow(), point.note()));
    }

    /** Each condition but the dial, in words that are empty where it is not set. */
    private static List<Function<Cell, String>> otherConditions(Dial dial) {
        List<Function<Cell, String>> conditions = new ArrayList<>();
        conditions.add(Cell::network);
        conditions.add(cell -> Objects.toString(cell.telemetry(), ""));
        conditions.add(cell -> cell.quota().isEmpty() ? "" : "quota " + new TreeMap<>(cell.quota()));
        for (Dial other : Dial.values()) {
            if (other != dial) {
                conditions.add(
                        cell -> other.of(cell) == null ? "" : Figures.number(other.of(cell)) + " " + other.unit());
            }
        }
        return conditions;
    }

    private static String rest(Cell cell, List<Function<Cell, String>> conditions) {
        return conditions.stream()
                .map(condition -> condition.apply(cell))
                .filter(words -> !words.isEmpty())
                .map(words -> ", " + words)
                .collect(Collectors.joining());
    }
}
