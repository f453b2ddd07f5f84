package dev.bottlenose.sense;

import java.sql.Connection;
import java.sql.SQLException;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * The rows in each table. They are counted, because PostgreSQL's own statistics lag by up to ten seconds once a
 * backend goes idle.
 *
 * @param whole false if some table was too large to count, or could not be read
 */
record TableSizes(Map<String, Long> rows, boolean whole) {
    /** Counting this much takes around a tenth of a second, and it is done twice a window. */
    private static final long BUDGET_BYTES = 64L << 20;

    private static final String TABLES = """
            select oid::regclass::text, pg_relation_size(oid) from pg_class
            where relkind = 'r' and relpersistence <> 't'
              and relnamespace not in ('pg_catalog'::regnamespace, 'information_schema'::regnamespace)
            order by 2, 1""";

    static TableSizes count(Connection database) {
        Map<String, Long> rows = new HashMap<>();
        try {
            Map<String, Long> bytes = new LinkedHashMap<>();
            Rows.each(database, TABLES, List.of(), row -> bytes.put(row.getString(1), row.getLong(2)));
            long budget = BUDGET_BYTES;
            for (Map.Entry<String, Long> table : bytes.entrySet()) {
                budget -= table.getValue();
                if (budget < 0) {
                    return new TableSizes(rows, false);
                }
                // The server has quoted the name.
                String name = table.getKey();
                Rows.each(
                        database,
                        "select count(*) from only " + name,
                        List.of(),
                        row -> rows.put(name, row.getLong(1)));
            }
            return new TableSizes(rows, true);
        } catch (SQLException e) {
            return new TableSizes(rows, false);
        }
    }

    /** The changes seen; null if there were none, yet a table that was not counted may have changed. */
    @Nullable
    Map<String, Long> since(TableSizes earlier) {
        Map<String, Long> added = new TreeMap<>();
        rows.forEach((table, now) -> {
            long then = earlier.rows.getOrDefault(table, earlier.whole ? 0 : now);
            if (now != then) {
                added.put(table, now - then);
            }
        });
        return added.isEmpty() && !(whole && earlier.whole) ? null : added;
    }
}
