package dev.bottlenose.microbench.jmh;

import java.sql.Connection;
import java.sql.SQLException;
import java.time.Duration;

/** A source of connections, whose queue reports each wait to {@link Client#countWait}. */
interface Pool extends AutoCloseable {
    /** How long a borrower waits before the pool refuses it, as in both apps. */
    Duration TIMEOUT = Duration.ofSeconds(10);

    Connection borrow(Client client) throws SQLException;

    @Override
    void close();
}
