package dev.bottlenose.report;

import dev.bottlenose.result.Cell;
import dev.bottlenose.result.Component;
import dev.bottlenose.result.Result;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The bundled apps' throughput, with a column for each kind of thread. */
final class ThreadModelTable {
    private static final Pattern BUNDLED = Pattern.compile("(quarkus|spring)(?:-(virtual|reactive))?(-aot|-native)?");
    private static final List<String> MODELS = List.of("platform", "virtual", "reactive");

    private ThreadModelTable() {}

    /** One for each load under which several kinds ran. */
    static List<Table> of(Result result) {
        return CellTables.grouped(
                        result.cells().stream()
                                .filter(cell -> BUNDLED.matcher(cell.app()).matches())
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
                                        cell -> BUNDLED.matcher(cell.app()).replaceFirst("$1$3"))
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
        return MODELS.stream().filter(cell.app()::contains).findFirst().orElse(MODELS.getFirst());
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
