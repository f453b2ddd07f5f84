package dev.bottlenose.probe;

import dev.bottlenose.rig.Database;
import dev.bottlenose.rig.RunFailedException;
import java.io.IOException;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.locks.LockSupport;

/** Keeps PostgreSQL's statement log switched on while it is open. */
final class Recorder implements AutoCloseable {
    private static final Duration POLL = Duration.ofMillis(10);

    private final Database database;
    private final ServerLog log;
    private final StatementLog format = new StatementLog(UUID.randomUUID().toString());
    private final Map<String, String> settings =
            Map.of("log_statement", "all", "log_line_prefix", format.linePrefix(), "lc_messages", "C");

    Recorder(Database database, ServerLog log) {
        this.database = database;
        this.log = log;
    }

    void start() throws SQLException, IOException {
        alterSystem(settings.entrySet().stream()
                .map(setting -> "SET " + setting.getKey() + " = '" + setting.getValue() + "'")
                .toList());
        await("to switch its statement log on", this::isLogging);
    }

    List<List<Statement>> finish(String db) throws SQLException, IOException {
        ask(format.endStatement());
        await("to write its statement log", () -> log.read().contains(format.endStatement() + "\n"));
        return format.transactions(log.read(), db);
    }

    @Override
    public void close() throws SQLException, IOException {
        alterSystem(settings.keySet().stream().map(name -> "RESET " + name).toList());
        await("to switch its statement log off", () -> !isLogging());
    }

    /** The server signals its sessions before it starts another, so a new one speaks for the app's too. */
    private boolean isLogging() throws SQLException {
        return ask("SHOW log_line_prefix").equals(format.linePrefix());
    }

    private void alterSystem(List<String> changes) throws SQLException {
        try (Connection admin = database.connect(Database.ADMIN);
                var statement = admin.createStatement()) {
            for (String change : changes) {
                statement.execute("ALTER SYSTEM " + change);
            }
            statement.execute("SELECT pg_reload_conf()");
        }
    }

    private String ask(String sql) throws SQLException {
        try (Connection admin = database.connect(Database.ADMIN);
                var statement = admin.createStatement();
                ResultSet row = statement.executeQuery(sql)) {
            row.next();
            return row.getString(1);
        }
    }

    private interface Condition {
        boolean holds() throws SQLException, IOException;
    }

    private static void await(String goal, Condition condition) throws SQLException, IOException {
        long startNanos = System.nanoTime();
        while (!condition.holds()) {
            if (System.nanoTime() - startNanos > Session.PATIENCE.toNanos()) {
                throw new RunFailedException(
                        "PostgreSQL failed " + goal + " within " + Session.PATIENCE.toSeconds() + " s.");
            }
            LockSupport.parkNanos(POLL.toNanos());
        }
    }
}
