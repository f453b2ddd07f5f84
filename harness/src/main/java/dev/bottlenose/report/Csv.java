package dev.bottlenose.report;

import static java.util.stream.Collectors.joining;

import dev.bottlenose.result.Cell;
import dev.bottlenose.result.Estimate;
import dev.bottlenose.result.Percentiles;
import dev.bottlenose.result.Result;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.apache.commons.csv.CSVFormat;
import org.jspecify.annotations.Nullable;

/** The cells of a result, a row each, for a spreadsheet. What is unknown is empty. */
final class Csv {
    /** How a formula starts. An apostrophe before it makes a spreadsheet take it for text. */
    private static final Pattern FORMULA = Pattern.compile("^(?=\\s*[-=+@])");

    private static final List<Column> COLUMNS = List.of(
            new Column("app", Cell::app),
            new Column("workload", Cell::workload),
            new Column("network", Cell::network),
            new Column("label", Cell::label),
            new Column("engine", Cell::engine),
            new Column("connections", Cell::connections),
            new Column("rate", Cell::rate),
            new Column("pool_size", Cell::poolSize),
            new Column("firewall_rules", Cell::firewallRules),
            new Column("delay_micros", Cell::delayMicros),
            new Column("launches", cell -> cell.launches().size()),
            throughput("throughput", Estimate::value),
            throughput("throughput_low", Estimate::low),
            throughput("throughput_high", Estimate::high),
            latency("p50_micros", Percentiles::p50),
            latency("p90_micros", Percentiles::p90),
            latency("p99_micros", Percentiles::p99),
            latency("p999_micros", Percentiles::p999),
            latency("max_micros", Percentiles::max),
            new Column("requests", Cell::requests),
            new Column(
                    "errors",
                    cell -> cell.isWatched()
                            ? null
                            : cell.errors().values().stream().reduce(0L, Long::sum)),
            new Column("sql_per_request", Cell::sqlPerRequest),
            new Column("app_cpu_micros", cell -> cell.cpuMicrosPerRequest().app()),
            new Column("database_cpu_micros", cell -> cell.cpuMicrosPerRequest().database()),
            new Column(
                    "forwarder_cpu_micros", cell -> cell.cpuMicrosPerRequest().forwarder()),
            new Column("load_cpu_micros", cell -> cell.cpuMicrosPerRequest().load()),
            new Column("component", cell -> cell.verdict().component()),
            new Column("resource", cell -> cell.verdict().resource()),
            new Column("confirmed", cell -> cell.verdict().confirmed()),
            new Column(
                    "problems",
                    cell -> cell.problems().stream()
                            .map(problem -> problem.kind().toString())
                            .collect(joining(" "))),
            new Column("telemetry", Cell::telemetry),
            new Column("spans_per_request", Cell::spansPerRequest));

    private Csv() {}

    static String of(Result result) {
        return line(Column::name)
                + result.cells().stream()
                        .map(cell -> line(column -> column.value().apply(cell)))
                        .collect(joining());
    }

    private static String line(Function<Column, @Nullable Object> value) {
        return CSVFormat.RFC4180.format(COLUMNS.stream()
                        .map(column -> inert(value.apply(column)))
                        .toArray())
                + "\r\n";
    }

    private static Object inert(@Nullable Object value) {
        return switch (value) {
            case null -> "";
            case String text -> FORMULA.matcher(Terminal.printable(text)).replaceFirst("'");
            default -> value;
        };
    }

    private static Column throughput(String name, Function<Estimate, @Nullable Double> part) {
        return new Column(name, cell -> cell.throughput() == null ? null : part.apply(cell.throughput()));
    }

    private static Column latency(String name, Function<Percentiles, Long> part) {
        return new Column(
                name,
                cell -> Optional.ofNullable(cell.latencyMicros()).map(part).orElse(null));
    }

    private record Column(String name, Function<Cell, @Nullable Object> value) {}
}
