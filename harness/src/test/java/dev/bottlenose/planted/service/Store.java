package dev.bottlenose.planted.service;

import static java.util.Objects.requireNonNull;

import com.zaxxer.hikari.HikariConfig;
import com.zaxxer.hikari.HikariDataSource;
import com.zaxxer.hikari.HikariPoolMXBean;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.util.concurrent.ThreadLocalRandom;
import org.jspecify.annotations.Nullable;

/** The service's uses of PostgreSQL, through HikariCP. The tables are those of {@code schema.sql}. */
final class Store {
    private static final int ITEMS = 5000;
    private static final String LOOKUP = "SELECT name FROM item WHERE id = ?";
    private static final String INSERT = "INSERT INTO event SELECT generate_series(1, ?)";

    private final @Nullable HikariDataSource pool = System.getenv("DB_URL") == null ? null : open();

    private static HikariDataSource open() {
        HikariConfig config = new HikariConfig();
        config.setJdbcUrl(System.getenv("DB_URL"));
        config.setUsername(System.getenv("DB_USER"));
        config.setPassword(System.getenv("DB_PASSWORD"));
        config.setMaximumPoolSize(Integer.getInteger("pool", 8));
        return new HikariDataSource(config);
    }

    void lookUp(int times) throws SQLException {
        try (Connection connection = borrow()) {
            for (int done = 0; done < times; done++) {
                execute(connection, LOOKUP, anyItem());
            }
        }
    }

    void scan(int rows) throws SQLException {
        try (Connection connection = borrow()) {
            execute(connection, "SELECT max(md5(name)) FROM item WHERE id <= ?", rows);
        }
    }

    /** The size is part of the statement, so the server builds the value once and then only sends it. */
    void fetch(int kilobytes) throws SQLException {
        try (Connection connection = borrow();
                PreparedStatement statement =
                        connection.prepareStatement("SELECT decode(repeat('00', " + kilobytes * 1024 + "), 'hex')")) {
            statement.execute();
        }
    }

    void insert(int rows) throws SQLException {
        try (Connection connection = borrow()) {
            execute(connection, INSERT, rows);
        }
    }

    void insertAndTotal(int rows) throws SQLException {
        try (Connection connection = borrow()) {
            execute(connection, INSERT, rows);
            execute(connection, "SELECT sum(amount) FROM event WHERE amount > ?", 0);
        }
    }

    /** The sleeps here and below stand for a call to another service. */
    void holdConnection(int millis) throws SQLException, InterruptedException {
        try (Connection connection = borrow()) {
            execute(connection, LOOKUP, anyItem());
            Thread.sleep(millis);
        }
    }

    void holdTransaction(int millis) throws SQLException, InterruptedException {
        inTransaction(LOOKUP, anyItem(), millis);
    }

    void holdRow(int millis) throws SQLException, InterruptedException {
        inTransaction("UPDATE counter SET value = value + 1 WHERE id = ?", 1, millis);
    }

    /** The pool's gauges, under the names that Micrometer gives them. */
    String metrics() {
        HikariPoolMXBean gauges = requireNonNull(pool).getHikariPoolMXBean();
        return gauge("max", pool.getMaximumPoolSize())
                + gauge("active", gauges.getActiveConnections())
                + gauge("pending", gauges.getThreadsAwaitingConnection());
    }

    private static String gauge(String name, int value) {
        return "hikaricp_connections_" + name + "{pool=\"main\"} " + value + ".0\n";
    }

    private void inTransaction(String sql, int parameter, int millis) throws SQLException, InterruptedException {
        try (Connection connection = borrow()) {
            connection.setAutoCommit(false);
            execute(connection, sql, parameter);
            Thread.sleep(millis);
            connection.commit();
        }
    }

    private Connection borrow() throws SQLException {
        return requireNonNull(pool, "this step needs DB_URL").getConnection();
    }

    private static int anyItem() {
        return 1 + ThreadLocalRandom.current().nextInt(ITEMS);
    }

    private static void execute(Connection connection, String sql, int parameter) throws SQLException {
        try (PreparedStatement statement = connection.prepareStatement(sql)) {
            statement.setInt(1, parameter);
            statement.execute();
        }
    }
}
