package dev.bottlenose.evidence;

import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What one app did to its database, from a window's first request to its last.
 *
 * @param statements statements run, transaction control aside
 * @param transactionStatements {@code BEGIN}, {@code COMMIT} and their kin
 * @param executionSeconds time spent executing all of them
 * @param rowsAdded for each table whose size changed, inserts less deletes; null if the app wrote and the tables were
 *     too large to count
 * @param listings for each table that grew
 */
public record Sql(
        long statements,
        long transactionStatements,
        double executionSeconds,
        @Nullable Map<String, Long> rowsAdded,
        @JsonSetter(nulls = Nulls.AS_EMPTY) List<Listing> listings) {
    /** A table's first size and growth, beside the most rows that a statement which names it returned on average. */
    public record Listing(String table, long rowsBefore, long rowsAdded, double rowsReturned) {}
}
