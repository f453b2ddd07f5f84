package dev.bottlenose.sense;

import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;

/** Adds up the CPU time that the sensors take, on whichever threads they run. */
final class Cost {
    private final ThreadMXBean threads = ManagementFactory.getThreadMXBean();
    private final AtomicLong nanos = new AtomicLong();
    private volatile boolean known = true;

    void of(Runnable work) {
        long before = threads.getCurrentThreadCpuTime();
        work.run();
        nanos.addAndGet(threads.getCurrentThreadCpuTime() - before);
        if (before < 0) {
            known = false;
        }
    }

    /** Empty if work was done on a virtual thread, which has no CPU clock. */
    Optional<Double> seconds() {
        return known ? Optional.of(nanos.get() / 1e9) : Optional.empty();
    }
}
