package dev.bottlenose.evidence;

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
 */
public record Sql(
        long statements,
        long transactionStatements,
        double executionSeconds,
        @Nullable Map<String, Long> rowsAdded) {}
