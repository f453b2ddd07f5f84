package dev.bottlenose.rig;

/** One PostgreSQL data set, and the means to start a server on it again and again, one at a time. */
sealed interface Server extends AutoCloseable permits EmbeddedServer, ContainerServer {
    /** Where PostgreSQL listens inside a network namespace of its own. */
    int INNER_PORT = 5432;

    String ANY_ADDRESS = "0.0.0.0";

    /** Starts PostgreSQL in our own network namespace, on a loopback port. */
    Part listen(int port);

    /** Removes the data. */
    @Override
    void close();
}
