package dev.bottlenose.report;

import static dev.bottlenose.report.Table.Column.number;
import static dev.bottlenose.report.Table.Column.text;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toList;

import dev.bottlenose.evidence.Ceiling;
import dev.bottlenose.evidence.Route;
import dev.bottlenose.result.Cell;
import dev.bottlenose.result.Percentiles;
import dev.bottlenose.result.Result;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;

/** The tables that every format shows: the cells by workload and load, and the paths' ceilings. */
final class CellTables {
    private static final List<Table.Column> COLUMNS = List.of(
            text("app"),
            text("on"),
            number("req/s"),
            number("p50 ms"),
            number("p99 ms"),
            number("SQL/req"),
            number("app µs/req"),
            text("limited by"));

    private CellTables() {}

    /** Groups in the order in which each first appears. */
    static <T, K> Map<K, List<T>> grouped(List<T> items, Function<T, K> key) {
        return items.stream().collect(groupingBy(key, LinkedHashMap::new, toList()));
    }

    static List<Table> cells(Result result) {
        return grouped(result.cells(), CellTables::load).entrySet().stream()
                .map(group -> new Table(
                        group.getKey(),
                        COLUMNS,
                        group.getValue().stream().map(CellTables::row).toList()))
                .toList();
    }

    static String load(Cell cell) {
        return Names.load(cell) + (cell.rate() == null && !cell.isWatched() ? " (latency at saturation)" : "");
    }

    private static List<String> row(Cell cell) {
        Percentiles latency = cell.latencyMicros();
        return List.of(
                cell.app(),
                Names.conditions(cell),
                Figures.throughput(cell.throughput()),
                latency == null ? Figures.UNKNOWN : Figures.millis(latency.p50()),
                latency == null ? Figures.UNKNOWN : Figures.millis(latency.p99()),
                Figures.number(cell.sqlPerRequest()),
                Figures.whole(cell.cpuMicrosPerRequest().app()),
                Names.verdict(cell.verdict()) + problems(cell));
    }

    static String problems(Cell cell) {
        return cell.problems().stream()
                .map(problem -> " [" + problem.kind() + "]")
                .distinct()
                .collect(joining());
    }

    /** One table, or none where no ceiling was probed. */
    static List<Table> ceilings(Result result) {
        List<List<String>> rows = result.ceilings().stream()
                .map(ceiling -> List.of(
                        ceiling.workload(),
                        path(ceiling),
                        String.valueOf(ceiling.connections()),
                        Figures.whole(ceiling.throughput())))
                .toList();
        return rows.isEmpty()
                ? List.of()
                : List.of(new Table(
                        "Ceilings: what each path carries with no app on it",
                        List.of(text("workload"), text("path"), number("connections"), number("req/s")),
                        rows));
    }

    private static String path(Ceiling ceiling) {
        Route route = ceiling.route();
        List<String> parts = new ArrayList<>(List.of(route.network()));
        if (route.firewallRules() > 0) {
            parts.add(Figures.count(route.firewallRules(), "rule", "rules"));
        }
        if (route.delayMicros() > 0) {
            parts.add(Figures.millis(route.delayMicros()) + " ms delay");
        }
        new TreeMap<>(ceiling.quota()).forEach((role, cores) -> parts.add(role + " quota " + Figures.number(cores)));
        return String.join(", ", parts);
    }
}
