package dev.bottlenose.microbench.jmh;

import java.sql.SQLException;

/** The pools under test. */
public enum PoolKind {
    /** The control: every client owns a connection, so all that is left is the cost of the benchmark itself. */
    NONE,
    AGROAL,
    HIKARI;

    Pool open(Backend.Login login, int size) throws SQLException {
        return switch (this) {
            case NONE -> new NoPool(login, size);
            case AGROAL -> new AgroalPool(login, size);
            case HIKARI -> new HikariPool(login, size);
        };
    }
}
