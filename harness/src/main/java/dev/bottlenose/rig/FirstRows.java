package dev.bottlenose.rig;

import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import org.postgresql.PGConnection;

/**
 * The rows that an app's tables had at one moment. They are kept in files beside the server's data, where no query of
 * the app sees them. Sequences are left alone, because apps cache ranges of them.
 */
public final class FirstRows {
    /** An idle app holds no lock. This leaves time for requests that were still on their way. */
    private static final Duration LOCK_PATIENCE = Duration.ofSeconds(5);

    private static final String LOCK_NOT_AVAILABLE = "55P03";

    private static final String TABLES = """
            SELECT format('%I.%I', nspname, relname), relkind = 'r', current_setting('data_directory')
            FROM pg_class c JOIN pg_namespace n ON n.oid = relnamespace
            WHERE relkind IN ('r', 'p') AND nspname !~ '^pg_' AND nspname <> 'information_schema'
              AND NOT EXISTS (SELECT FROM pg_depend
                              WHERE classid = 'pg_class'::regclass AND objid = c.oid AND deptype = 'e')
            ORDER BY c.oid""";

    /** As a replica, the session fires no triggers and checks no foreign keys, so the order of tables is free. */
    private static final String QUIETLY =
            "SET pg_stat_statements.track = none; SET session_replication_role = replica;" + " SET lock_timeout = ";

    private final Database database;
    private final String db;
    private final List<String> restoration;
    private final Duration lockPatience;

    private FirstRows(Database database, String db, List<String> restoration, Duration lockPatience) {
        this.database = database;
        this.db = db;
        this.restoration = restoration;
        this.lockPatience = lockPatience;
    }

    /** Also restores once, so that the first window finds the same pages and statistics as every later one. */
    public static FirstRows capture(Database database, String db) {
        return capture(database, db, LOCK_PATIENCE);
    }

    static FirstRows capture(Database database, String db, Duration lockPatience) {
        List<String> tables = new ArrayList<>();
        List<String> save = new ArrayList<>();
        List<String> load = new ArrayList<>();
        try (Connection connection = database.connect(db);
                Statement statement = connection.createStatement();
                ResultSet rows = statement.executeQuery(TABLES)) {
            while (rows.next()) {
                String table = rows.getString(1);
                tables.add(table);
                if (rows.getBoolean(2)) {
                    String file = connection
                            .unwrap(PGConnection.class)
                            .escapeLiteral(rows.getString(3) + "/first-rows-" + UUID.randomUUID());
                    save.add("COPY " + table + " TO '" + file + "'");
                    load.add("COPY " + table + " FROM '" + file + "' (FREEZE)");
                }
            }
        } catch (SQLException e) {
            throw database.failure("list the tables of " + db, e);
        }
        if (!tables.isEmpty()) {
            load.addFirst("TRUNCATE " + String.join(", ", tables));
            load.add("ANALYZE " + String.join(", ", tables));
        }
        var first = new FirstRows(database, db, List.copyOf(load), lockPatience);
        first.inOneTransaction(save);
        first.restore();
        return first;
    }

    public void restore() {
        inOneTransaction(restoration);
    }

    private void inOneTransaction(List<String> statements) {
        try (Connection connection = database.connect(db);
                Statement statement = connection.createStatement()) {
            statement.execute(QUIETLY + lockPatience.toMillis());
            statement.execute("BEGIN ISOLATION LEVEL REPEATABLE READ;" + String.join(";", statements) + ";COMMIT");
        } catch (SQLException e) {
            if (LOCK_NOT_AVAILABLE.equals(e.getSQLState())) {
                throw new RunFailedException(
                        "Could not put back the first rows of " + db + ": the app still held a lock after "
                                + lockPatience.toMillis() + " ms. It has left a transaction open.",
                        e);
            }
            throw database.failure("put back the first rows of " + db, e);
        }
    }
}
