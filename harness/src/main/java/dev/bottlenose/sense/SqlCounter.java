package dev.bottlenose.sense;

import static java.util.Objects.requireNonNullElse;

import dev.bottlenose.evidence.Sql;
import dev.bottlenose.rig.RunFailedException;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Counts what an app does to its database, from {@code pg_stat_statements}. Its own queries fall outside the counted
 * stretch or in another database; whatever else runs in the app's database between the two calls is counted.
 */
public final class SqlCounter {
    private static final String STATEMENTS = """
            select userid || '/' || queryid, calls, total_exec_time / 1000, wal_records,
                   query ~* '^\\s*(begin|start|commit|end|rollback|abort|savepoint|release)\\M',
                   query ~* '\\m(insert|delete|merge|truncate|copy)\\M', rows, query
            from pg_stat_statements
            where toplevel and dbid = (select oid from pg_database where datname = ?)""";

    private record Totals(
            long calls,
            double seconds,
            long walRecords,
            boolean transactionControl,
            boolean writes,
            long rows,
            String query) {
        /** An entry that was evicted and has come back starts again from zero. */
        Totals since(@Nullable Totals earlier) {
            return earlier == null || earlier.calls > calls
                    ? this
                    : new Totals(
                            calls - earlier.calls,
                            seconds - earlier.seconds,
                            walRecords - earlier.walRecords,
                            transactionControl,
                            writes,
                            rows - earlier.rows,
                            query);
        }
    }

    private final Connection postgres;
    private final Connection appDatabase;
    private final String database;
    private final TableSizes sizesBefore;
    private final Map<String, Totals> before;

    private SqlCounter(Connection postgres, Connection appDatabase, String database) {
        this.postgres = postgres;
        this.appDatabase = appDatabase;
        this.database = database;
        sizesBefore = TableSizes.count(appDatabase);
        before = statements();
    }

    /** Call before the first request. {@code postgres} is a superuser's connection to where the extension is. */
    public static SqlCounter begin(Connection postgres, Connection appDatabase, String database) {
        return new SqlCounter(postgres, appDatabase, database);
    }

    /** Call after the last response. */
    public Sql end() {
        List<Totals> ran = statements().entrySet().stream()
                .map(statement -> statement.getValue().since(before.get(statement.getKey())))
                .filter(totals -> totals.calls() > 0)
                .toList();
        boolean wrote = ran.stream().anyMatch(totals -> totals.writes() || totals.walRecords() > 0);
        Map<String, Long> added = wrote ? TableSizes.count(appDatabase).since(sizesBefore) : Map.of();
        return new Sql(
                ran.stream()
                        .filter(totals -> !totals.transactionControl())
                        .mapToLong(Totals::calls)
                        .sum(),
                ran.stream()
                        .filter(Totals::transactionControl)
                        .mapToLong(Totals::calls)
                        .sum(),
                ran.stream().mapToDouble(Totals::seconds).sum(),
                added,
                added == null
                        ? List.of()
                        : added.entrySet().stream()
                                .filter(table -> table.getValue() > 0)
                                .map(table -> listing(table.getKey(), table.getValue(), ran))
                                .toList());
    }

    private Sql.Listing listing(String table, long added, List<Totals> ran) {
        Pattern named = Pattern.compile("(?i)(?<!\\w)" + Pattern.quote(table) + "(?!\\w)");
        return new Sql.Listing(
                table,
                sizesBefore.rows().getOrDefault(table, 0L),
                added,
                ran.stream()
                        .filter(totals -> !totals.writes()
                                && named.matcher(totals.query()).find())
                        .mapToDouble(totals -> (double) totals.rows() / totals.calls())
                        .max()
                        .orElse(0));
    }

    private Map<String, Totals> statements() {
        Map<String, Totals> totals = new HashMap<>();
        try {
            Rows.each(
                    postgres,
                    STATEMENTS,
                    List.of(database),
                    row -> totals.put(
                            row.getString(1),
                            new Totals(
                                    row.getLong(2),
                                    row.getDouble(3),
                                    row.getLong(4),
                                    row.getBoolean(5),
                                    row.getBoolean(6),
                                    row.getLong(7),
                                    requireNonNullElse(row.getString(8), ""))));
        } catch (SQLException e) {
            throw new RunFailedException("pg_stat_statements could not be read: " + e.getMessage(), e);
        }
        return totals;
    }
}
