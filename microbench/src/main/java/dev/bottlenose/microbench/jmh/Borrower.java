package dev.bottlenose.microbench.jmh;

import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicBoolean;

/** Borrows a connection, runs one statement and returns it, while recording what that took and checking the pool. */
final class Borrower {
    private final Pool pool;
    private final Tally tally;
    private final Map<Connection, Custody> custodies = new ConcurrentHashMap<>();

    /** The state of one physical connection, kept apart from the pool's own. */
    private static final class Custody {
        final AtomicBoolean held = new AtomicBoolean();
        volatile long returnedAtNanos = System.nanoTime();
    }

    Borrower(Pool pool, Tally tally) {
        this.pool = pool;
        this.tally = tally;
    }

    /** False if the pool timed out, which is a result: an unfair pool starves some clients. */
    boolean borrowOnce(Client client) throws SQLException {
        client.waits = 0;
        long asked = System.nanoTime();
        client.borrowingSinceNanos = asked;
        Connection connection;
        try {
            connection = pool.borrow(client);
        } catch (SQLException e) {
            long waited = System.nanoTime() - asked;
            // Half, because the pools' clocks are coarser than this one. A pool that is broken fails at once.
            if (waited < Pool.TIMEOUT.toNanos() / 2) {
                throw e;
            }
            recordWait(client, waited, client.waits);
            tally.timeouts.increment();
            return false;
        }
        long got = System.nanoTime();
        long done;
        try (connection) {
            Custody custody = custodies.computeIfAbsent(connection.unwrap(Connection.class), _ -> new Custody());
            if (!custody.held.compareAndSet(false, true)) {
                throw new IllegalStateException("two clients hold one connection");
            }
            recordWait(client, got - asked, client.waits - 1);
            if (client.waits > 0) {
                tally.record(Distribution.HANDOFF, got - custody.returnedAtNanos);
            }
            try (PreparedStatement statement = connection.prepareStatement("select 1")) {
                statement.execute();
            }
            custody.held.set(false);
            done = System.nanoTime();
            custody.returnedAtNanos = done;
        }
        tally.record(Distribution.RETURN, System.nanoTime() - done);
        tally.holdNanos.add(done - got);
        tally.operations.increment();
        client.borrows.incrementAndGet();
        return true;
    }

    private void recordWait(Client client, long nanos, int wastedWakeUps) {
        client.borrowingSinceNanos = Client.NOT_BORROWING;
        tally.record(Distribution.WAIT, nanos);
        if (client.waits > 0) {
            tally.queuedNanos.add(nanos);
            tally.wakeUps.add(client.waits);
            tally.wastedWakeUps.add(wastedWakeUps);
        }
    }

    /** Holds all connections at once. Before a run that fills the pool; after one, it proves that none was lost. */
    void requireConnections(int size) throws SQLException {
        List<Connection> borrowed = new ArrayList<>();
        Set<Connection> distinct = new HashSet<>();
        try {
            for (int i = 0; i < size; i++) {
                borrowed.add(pool.borrow(new Client(i)));
                distinct.add(borrowed.getLast().unwrap(Connection.class));
            }
        } catch (SQLException e) {
            throw new IllegalStateException("the pool has only " + distinct.size() + " of " + size + " connections", e);
        } finally {
            for (Connection connection : borrowed) {
                connection.close();
            }
        }
        if (distinct.size() < size) {
            throw new IllegalStateException("the pool lent one connection twice");
        }
    }
}
