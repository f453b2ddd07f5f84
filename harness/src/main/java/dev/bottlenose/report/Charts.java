package dev.bottlenose.report;

import dev.bottlenose.evidence.Readings;
import dev.bottlenose.evidence.Role;
import dev.bottlenose.report.Chart.Axis;
import dev.bottlenose.report.Chart.Line;
import dev.bottlenose.report.Chart.Point;
import dev.bottlenose.report.Chart.Scale;
import dev.bottlenose.result.Cell;
import dev.bottlenose.result.Component;
import dev.bottlenose.result.Estimate;
import dev.bottlenose.result.Result;
import dev.bottlenose.result.WarmUp;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The charts of one result. An app has the same colour in all of them. */
public final class Charts {
    private final Result result;
    private final List<String> apps;
    private final Names names;

    Charts(Result result) {
        this.result = result;
        names = new Names(result);
        apps = Stream.concat(
                        result.cells().stream().map(Cell::app),
                        result.warmUps().stream().map(WarmUp::app))
                .distinct()
                .toList();
    }

    int colour(String app) {
        return apps.indexOf(app);
    }

    /** The cell's throughput with its interval and verdict, or nothing if it was not measured. */
    public static Optional<Point> throughputAt(double x, Cell cell) {
        Estimate rate = cell.throughput();
        return rate == null
                ? Optional.empty()
                : Optional.of(new Point(
                        x,
                        rate.value(),
                        rate.low(),
                        rate.high(),
                        cell.verdict().component() != Component.APP,
                        Names.verdict(cell.verdict())));
    }

    List<Chart> throughput() {
        return perWorkload(cells -> new Chart.Bars(
                cells.getFirst().workload(),
                "requests a second",
                cells.stream().flatMap(cell -> bar(cell).stream()).toList()));
    }

    private Optional<Chart.Bar> bar(Cell cell) {
        String limit = cell.verdict().component() == Component.APP ? "" : Names.limit(cell.verdict()) + " · ";
        return throughputAt(0, cell)
                .map(point -> new Chart.Bar(
                        names.of(cell),
                        limit + Figures.throughput(cell.throughput()),
                        colour(cell.app()),
                        point,
                        cell.launches()));
    }

    List<Chart> cpuPerRequest() {
        return perWorkload(cells -> new Chart.Stacks(
                cells.getFirst().workload(),
                "µs of CPU per request",
                false,
                List.of("app", "database", "forwarder", "load"),
                cells.stream().map(this::cpuStack).toList()));
    }

    private Chart.Stack cpuStack(Cell cell) {
        Cell.CpuPerRequest cpu = cell.cpuMicrosPerRequest();
        List<@Nullable Double> parts =
                Arrays.<@Nullable Double>asList(cpu.app(), cpu.database(), cpu.forwarder(), cpu.load());
        String total = Stream.of(cpu.app(), cpu.database(), cpu.forwarder(), cpu.load())
                .filter(Objects::nonNull)
                .reduce(Double::sum)
                .map(sum -> Figures.whole(sum) + " µs")
                .orElse("not measured");
        return new Chart.Stack(names.of(cell), total, parts);
    }

    private List<Chart> perWorkload(Function<List<Cell>, Chart> chart) {
        return CellTables.grouped(result.cells(), Cell::workload).values().stream()
                .filter(cells -> cells.stream().anyMatch(cell -> cell.throughput() != null))
                .map(chart)
                .toList();
    }

    List<Chart> latency() {
        List<Cell> measured = result.cells().stream()
                .filter(cell -> !cell.latencyCurve().isEmpty())
                .toList();
        return CellTables.grouped(measured, CellTables::load).entrySet().stream()
                .<Chart>map(group -> new Chart.Lines(
                        group.getKey(),
                        new Axis("percentile", Scale.NINES),
                        new Axis("ms", Scale.LOG),
                        latencyLines(group.getValue())))
                .toList();
    }

    private List<Line> latencyLines(List<Cell> cells) {
        List<String> paths = cells.stream().map(Names::conditions).distinct().toList();
        return cells.stream()
                .map(cell -> new Line(
                        Names.apartFromLoad(cell),
                        colour(cell.app()),
                        paths.indexOf(Names.conditions(cell)),
                        cell.latencyCurve().stream()
                                // The 100th percentile has no place on an axis of nines, nor 0 on a logarithmic one.
                                .filter(point -> point.percentile() < 100 && point.micros() > 0)
                                .map(point ->
                                        Point.at(-Math.log10(1 - point.percentile() / 100), point.micros() / 1e3, ""))
                                .toList()))
                .toList();
    }

    /** A chart for each workload, because the throughputs of two workloads make no curve together. */
    List<Chart> warmUp() {
        return result.warmUps().stream()
                .flatMap(warmUp -> warmUp.curve().stream().map(WarmUp.Point::workload))
                .distinct()
                .<Chart>map(workload -> new Chart.Lines(
                        workload,
                        new Axis("seconds under load", Scale.LINEAR),
                        new Axis("requests a second", Scale.LINEAR),
                        result.warmUps().stream()
                                .map(warmUp -> warmUpLine(warmUp, workload))
                                .toList()))
                .toList();
    }

    private Line warmUpLine(WarmUp warmUp, String workload) {
        return new Line(
                warmUp.app(),
                colour(warmUp.app()),
                0,
                warmUp.curve().stream()
                        .filter(point -> point.workload().equals(workload))
                        .map(point -> new Point(
                                point.seconds(), point.throughput(), null, null, !point.pinned(), warmUpNote(point)))
                        .toList());
    }

    private static String warmUpNote(WarmUp.Point point) {
        return Figures.count(point.connections(), "connection", "connections")
                + (point.pinned() ? ", pinned" : ", on every core")
                + (point.jitCores() == null ? "" : ", JIT on " + Figures.number(point.jitCores()) + " cores");
    }

    /** One chart, or none without readings. */
    static List<Chart> cpuTimes(Cell cell) {
        return cell.cpus().isEmpty()
                ? List.of()
                : List.of(new Chart.Stacks(
                        "Each CPU's time",
                        "% of its time",
                        true,
                        List.of("user", "system", "softirq", "steal", "iowait"),
                        cell.cpus().stream()
                                .map(times -> cpuStack(times, cell.placement()))
                                .toList()));
    }

    private static Chart.Stack cpuStack(Readings.CpuTimes times, Map<Role, List<Integer>> placement) {
        String roles = Stream.of(Role.values())
                .filter(role -> placement.getOrDefault(role, List.of()).contains(times.cpu()))
                .map(Role::toString)
                .collect(Collectors.joining(", "));
        return new Chart.Stack(
                "CPU " + times.cpu() + (roles.isEmpty() ? "" : ": " + roles),
                Figures.percent(times.idle()) + " idle",
                Arrays.<@Nullable Double>asList(
                        times.user() * 100,
                        times.system() * 100,
                        times.softirq() * 100,
                        times.steal() * 100,
                        times.iowait() * 100));
    }
}
