package dev.bottlenose.microbench.jmh;

import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;

/** Leaves the CPU as a thread does that waits for a socket. Timer slack adds about 50 µs on Linux. */
final class Sleep {
    private Sleep() {}

    static void atLeastMicros(long micros) {
        long left = TimeUnit.MICROSECONDS.toNanos(micros);
        long deadline = System.nanoTime() + left;
        // A handoff that raced with its waiter leaves a permit behind, which ends the next park at once.
        for (; left > 0; left = deadline - System.nanoTime()) {
            LockSupport.parkNanos(left);
        }
    }
}
