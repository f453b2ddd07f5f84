package dev.bottlenose.rig;

/** One PostgreSQL data set, and the means to start a server on it again and again, one at a time. */
sealed interface Server extends AutoCloseable permits EmbeddedServer, ContainerServer {
    /** Where PostgreSQL listens inside a container's network namespace. */
    int INNER_PORT = 5432;

    String ANY_ADDRESS = "0.0.0.0";

    /** Starts PostgreSQL in our own network namespace. */
    Part listen(String address, int port);

    /** Starts PostgreSQL in a new network namespace. A container engine also makes the path from that port to it. */
    Part isolate(NetworkPath path, int port);

    /** Removes the data. */
    @Override
    void close();
}
