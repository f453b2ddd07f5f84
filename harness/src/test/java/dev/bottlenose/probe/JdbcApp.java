package dev.bottlenose.probe;

import dev.bottlenose.rig.Database;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.PreparedStatement;
import java.sql.SQLException;

/** Stands in for an app: one JDBC connection that serves the same request several times. */
record JdbcApp(Database database, String db) {
    interface Request {
        void serve(Connection connection) throws SQLException;
    }

    /** @param driverOptions the query part of the JDBC URL */
    Recording record(String driverOptions, long requests, Request request) {
        return Transcript.record(database, db, () -> {
            try (Connection connection = DriverManager.getConnection(
                    database.jdbcUrl(db) + "?" + driverOptions, database.user(), database.password())) {
                for (long i = 0; i < requests; i++) {
                    request.serve(connection);
                }
                return requests;
            } catch (SQLException e) {
                throw new IllegalStateException(e);
            }
        });
    }

    static void run(Connection connection, String sql, Object... values) throws SQLException {
        try (PreparedStatement statement = connection.prepareStatement(sql)) {
            for (int i = 0; i < values.length; i++) {
                statement.setObject(i + 1, values[i]);
            }
            statement.execute();
        }
    }
}
