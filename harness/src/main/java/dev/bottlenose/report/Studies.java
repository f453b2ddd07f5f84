package dev.bottlenose.report;

import dev.bottlenose.result.Result;
import java.util.List;
import java.util.stream.Stream;

/** The tables that only some runs have. Each has columns of its own. */
final class Studies {
    private Studies() {}

    static List<Table> tables(Result result) {
        PathRanking ranking = new PathRanking(result);
        return Stream.of(
                        ThreadModelTable.of(result),
                        new FootprintTables(result).tables(),
                        ranking.isShown() ? ranking.tables() : CellTables.ceilings(result))
                .flatMap(List::stream)
                .toList();
    }
}
