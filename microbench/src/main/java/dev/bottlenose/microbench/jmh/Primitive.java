package dev.bottlenose.microbench.jmh;

import java.util.concurrent.LinkedTransferQueue;
import java.util.concurrent.Semaphore;
import java.util.concurrent.SynchronousQueue;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;

/** The ways of passing something to a thread that waits for it. Waits are timed, as they are in a pool. */
public enum Primitive {
    /** The control: the giver keeps its pace and gives nothing. */
    NONE,
    /** The floor under all the others. */
    PARK,
    /** Agroal's. */
    TRANSFER_QUEUE,
    /** HikariCP's, which is fair. */
    SYNCHRONOUS_QUEUE,
    SEMAPHORE;

    private static final long PATIENCE_NANOS = TimeUnit.SECONDS.toNanos(5);

    interface Give {
        /** Whether a waiter took it, as far as the giver can tell. */
        boolean to(Thread waiter);
    }

    interface Take {
        /** Whether anything came. */
        boolean await() throws InterruptedException;
    }

    record Channel(Give give, Take take) {}

    Channel open() {
        return switch (this) {
            case NONE -> new Channel(_ -> false, () -> !park());
            case PARK -> new Channel(Primitive::unpark, Primitive::park);
            case TRANSFER_QUEUE -> {
                var queue = new LinkedTransferQueue<Thread>();
                yield new Channel(queue::tryTransfer, () -> queue.poll(PATIENCE_NANOS, TimeUnit.NANOSECONDS) != null);
            }
            case SYNCHRONOUS_QUEUE -> {
                var queue = new SynchronousQueue<Thread>(true);
                yield new Channel(queue::offer, () -> queue.poll(PATIENCE_NANOS, TimeUnit.NANOSECONDS) != null);
            }
            case SEMAPHORE -> {
                var permits = new Semaphore(0, true);
                yield new Channel(
                        _ -> release(permits), () -> permits.tryAcquire(PATIENCE_NANOS, TimeUnit.NANOSECONDS));
            }
        };
    }

    private static boolean unpark(Thread waiter) {
        LockSupport.unpark(waiter);
        return true;
    }

    private static boolean park() throws InterruptedException {
        LockSupport.parkNanos(PATIENCE_NANOS);
        if (Thread.interrupted()) {
            throw new InterruptedException();
        }
        return true;
    }

    private static boolean release(Semaphore permits) {
        boolean awaited = permits.hasQueuedThreads();
        permits.release();
        if (!awaited) {
            // Permits that nobody takes would overflow within seconds.
            permits.drainPermits();
        }
        return awaited;
    }
}
