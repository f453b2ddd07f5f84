package dev.bottlenose.load;

import java.util.concurrent.locks.LockSupport;

/** A window's times, on the clock of {@link System#nanoTime}: load begins, and is timed from start to end. */
public record Stretch(long beginNanos, long startNanos, long endNanos) {
    public static Stretch fromNow(Load load) {
        long now = System.nanoTime();
        long start = now + load.leadIn().toNanos();
        return new Stretch(now, start, start + load.duration().toNanos());
    }

    boolean contains(long nanos) {
        return nanos - startNanos >= 0 && nanos - endNanos < 0;
    }

    long lengthNanos() {
        return endNanos - startNanos;
    }

    /** Runs each callback at its time, on this thread. */
    public void follow(Runnable atStart, Runnable atEnd) {
        parkUntil(startNanos);
        atStart.run();
        parkUntil(endNanos);
        atEnd.run();
    }

    private static void parkUntil(long nanos) {
        for (long left = nanos - System.nanoTime(); left > 0; left = nanos - System.nanoTime()) {
            LockSupport.parkNanos(left);
        }
    }
}
