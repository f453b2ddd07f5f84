package dev.bottlenose.sense;

import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.List;

/** Runs a query and hands over each row. */
final class Rows {
    /** Far above any of the sensors' queries, unless it is stuck behind a lock. */
    private static final int TIMEOUT_SECONDS = 10;

    interface Reader {
        void read(ResultSet row) throws SQLException;
    }

    private Rows() {}

    static void each(Connection connection, String sql, List<String> parameters, Reader reader) throws SQLException {
        try (PreparedStatement query = connection.prepareStatement(sql)) {
            query.setQueryTimeout(TIMEOUT_SECONDS);
            for (int i = 0; i < parameters.size(); i++) {
                query.setString(i + 1, parameters.get(i));
            }
            try (ResultSet rows = query.executeQuery()) {
                while (rows.next()) {
                    reader.read(rows);
                }
            }
        }
    }
}
