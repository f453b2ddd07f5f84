package dev.bottlenose.microbench.jmh;

import java.sql.SQLException;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/** Clients that use a pool in closed loops until they are closed. It takes the pool over. */
final class Crowd implements AutoCloseable {
    /** Borrows between two wake-ups of the observing thread, which therefore adds 0.01 context switches to each. */
    static final int BATCH = 100;

    record Shape(int connections, int clients, Threads threads, long awayMicros) {}

    private final Pool pool;
    private final Shape shape;
    private final Borrower borrower;
    private final AtomicLong borrows = new AtomicLong();
    private final Semaphore batches = new Semaphore(0);
    private final CountDownLatch gone;
    private volatile boolean closing;
    private volatile @Nullable Throwable failure;

    Crowd(Pool pool, Shape shape, Tally tally) throws SQLException {
        this.pool = pool;
        this.shape = shape;
        borrower = new Borrower(pool, tally);
        gone = new CountDownLatch(shape.clients());
        borrower.requireConnections(shape.connections());
        for (int i = 0; i < shape.clients(); i++) {
            Client client = new Client(i);
            tally.clients.add(client);
            switch (shape.threads()) {
                case PLATFORM ->
                    Thread.ofPlatform().name("client-" + i).daemon().start(() -> loop(client));
                case VIRTUAL -> Thread.startVirtualThread(() -> chain(client));
            }
        }
    }

    private void loop(Client client) {
        while (!closing) {
            task(client);
        }
        gone.countDown();
    }

    private void chain(Client client) {
        if (closing) {
            gone.countDown();
        } else {
            task(client);
            Thread.startVirtualThread(() -> chain(client));
        }
    }

    private void task(Client client) {
        try {
            Sleep.atLeastMicros(shape.awayMicros());
            if (ScopedValue.where(Client.CURRENT, client).call(() -> borrower.borrowOnce(client))
                    && borrows.incrementAndGet() % BATCH == 0) {
                batches.release();
            }
        } catch (SQLException | RuntimeException | Error e) {
            failure = e;
            closing = true;
            batches.release();
        }
    }

    /** Keeps what was borrowed between two iterations out of the next one's score. */
    void forgetBatches() {
        batches.drainPermits();
    }

    void awaitBatch() throws InterruptedException {
        requireNoFailure();
        batches.acquire();
    }

    private void requireNoFailure() {
        Throwable cause = failure;
        if (cause != null) {
            throw new IllegalStateException("a client failed: " + cause.getMessage(), cause);
        }
    }

    @Override
    public void close() throws SQLException {
        closing = true;
        try (pool) {
            gone.await();
            requireNoFailure();
            borrower.requireConnections(shape.connections());
        } catch (InterruptedException _) {
            Thread.currentThread().interrupt();
        }
    }
}
