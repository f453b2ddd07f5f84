package dev.bottlenose.rig;

import java.util.Map;

/** One PostgreSQL data set, and the means to start a server on it again and again, one at a time. */
interface Server extends AutoCloseable {
    /** Where PostgreSQL listens inside a network namespace of its own. */
    int INNER_PORT = 5432;

    /** Starts PostgreSQL in our own network namespace, on a loopback port. */
    Part listen(int port);

    Map<String, String> versions();

    /** Removes the data. */
    @Override
    void close();
}
