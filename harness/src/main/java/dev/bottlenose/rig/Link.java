package dev.bottlenose.rig;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/**
 * A running server with what stands before it.
 *
 * @param forwarders nearest to the server first. None is the server's ancestor, so each can be measured and limited alone
 */
record Link(Part server, List<Part> forwarders) implements AutoCloseable {
    Link(Part server) {
        this(server, List.of());
    }

    /** This link with one more forwarder before it. If that cannot be started, this link is closed. */
    Link behind(Supplier<Part> forwarder) {
        try {
            List<Part> all = new ArrayList<>(forwarders);
            all.add(forwarder.get());
            return new Link(server, List.copyOf(all));
        } catch (RuntimeException e) {
            close();
            throw e;
        }
    }

    void checkAlive() {
        server.checkAlive();
        forwarders.forEach(Part::checkAlive);
    }

    /** The server goes first, so that its goodbye still reaches the clients. */
    @Override
    public void close() {
        server.close();
        forwarders.forEach(Part::close);
    }
}
