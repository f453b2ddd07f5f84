package dev.bottlenose.report;

import static java.util.Objects.requireNonNullElse;

import dev.bottlenose.result.Cell;
import dev.bottlenose.result.Component;
import dev.bottlenose.result.Result;
import dev.bottlenose.scenario.Variant;
import java.util.List;
import java.util.stream.Stream;

/** The bundled apps' throughput, with a column for each kind of thread. */
final class ThreadModelTable {
    private static final String PLATFORM = "platform";
    private static final List<String> MODELS =
            Stream.concat(Stream.of(PLATFORM), Variant.THREADS.stream()).toList();

    private ThreadModelTable() {}

    /** One for each load under which several kinds ran. */
    static List<Table> of(Result result) {
        return CellTables.grouped(
                        result.cells().stream()
                                .filter(cell -> Variant.named(cell.app()).isPresent())
                                .toList(),
                        cell -> CellTables.load(cell) + ", on " + Names.conditions(cell))
                .entrySet()
                .stream()
                .filter(load -> load.getValue().stream()
                                .map(ThreadModelTable::model)
                                .distinct()
                                .count()
                        > 1)
                .map(load -> new Table(
                        "Thread models, in req/s: " + load.getKey(),
                        Stream.concat(
                                        Stream.of(Table.Column.text("app")),
                                        MODELS.stream().map(Table.Column::number))
                                .toList(),
                        CellTables.grouped(
                                        load.getValue(),
                                        cell -> variant(cell)
                                                .onPlatformThreads()
                                                .name())
                                .entrySet()
                                .stream()
                                .map(app -> Stream.concat(
                                                Stream.of(app.getKey()),
                                                MODELS.stream().map(model -> entry(app.getValue(), model)))
                                        .toList())
                                .toList()))
                .toList();
    }

    private static String model(Cell cell) {
        return requireNonNullElse(variant(cell).threads(), PLATFORM);
    }

    private static Variant variant(Cell cell) {
        return Variant.named(cell.app()).orElseThrow();
    }

    /** A figure that something else set says so. */
    private static String entry(List<Cell> cells, String model) {
        return cells.stream()
                .filter(cell -> model(cell).equals(model))
                .findFirst()
                .map(cell -> Figures.throughput(cell.throughput())
                        + (cell.verdict().component() == Component.APP ? "" : " (" + Names.limit(cell.verdict()) + ")")
                        + CellTables.problems(cell))
                .orElse(Figures.UNKNOWN);
    }
}
