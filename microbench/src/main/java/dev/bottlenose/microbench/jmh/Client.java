package dev.bottlenose.microbench.jmh;

import java.util.concurrent.atomic.AtomicLong;

/** One of the closed loops that use the pool: a platform thread, or a succession of virtual ones. */
final class Client {
    /** Lets the pool's queue tell whose wait it is serving. */
    static final ScopedValue<Client> CURRENT = ScopedValue.newInstance();

    static final long NOT_BORROWING = Long.MIN_VALUE;

    final int index;
    final AtomicLong borrows = new AtomicLong();
    volatile long borrowingSinceNanos = NOT_BORROWING;

    /** Waits on the pool's queue during the present borrow. Only the client's own thread touches it. */
    int waits;

    Client(int index) {
        this.index = index;
    }

    static void countWait() {
        if (CURRENT.isBound()) {
            CURRENT.get().waits++;
        }
    }
}
