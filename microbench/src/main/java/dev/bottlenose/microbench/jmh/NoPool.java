package dev.bottlenose.microbench.jmh;

import java.sql.Connection;
import java.util.List;
import java.util.Properties;
import java.util.stream.Stream;

/** One stub connection for each client. Closing one does nothing. */
final class NoPool implements Pool {
    private final List<Connection> connections;

    NoPool(Backend.Login login, int clients) {
        if (login.driver() != StubDriver.class) {
            throw new IllegalArgumentException("pool=NONE is the control for database=STUB only");
        }
        connections = Stream.generate(() -> new StubDriver().connect(login.url(), new Properties()))
                .limit(clients)
                .toList();
    }

    @Override
    public Connection borrow(Client client) {
        return connections.get(client.index);
    }

    @Override
    public void close() {}
}
