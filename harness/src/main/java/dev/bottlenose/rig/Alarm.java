package dev.bottlenose.rig;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.locks.LockSupport;

/** Wakes a selector to the microsecond, where its own timeout counts whole milliseconds. */
final class Alarm {
    private final Runnable ring;
    private final Thread thread = Thread.ofPlatform().name("alarm").daemon().unstarted(this::run);
    private volatile long dueNanos;

    Alarm(Runnable ring) {
        this.ring = ring;
    }

    /** Replaces the time set before. For one caller only. */
    void set(long nanoTime) {
        if (nanoTime != dueNanos) {
            dueNanos = nanoTime;
            if (thread.isAlive()) {
                LockSupport.unpark(thread);
            } else {
                thread.start();
            }
        }
    }

    private void run() {
        dropTimerSlack();
        while (true) {
            long due = dueNanos;
            long left = due - System.nanoTime();
            if (left > 0) {
                LockSupport.parkNanos(left);
            } else {
                ring.run();
                while (dueNanos == due) {
                    LockSupport.park();
                }
            }
        }
    }

    /** Linux lets a sleep run 50 µs over unless told otherwise. */
    private static void dropTimerSlack() {
        try {
            Path id = Files.readSymbolicLink(Path.of("/proc/thread-self")).getFileName();
            Files.writeString(Path.of("/proc/" + id + "/timerslack_ns"), "1");
        } catch (IOException _) {
            // Not Linux: the delay is then as precise as the system's sleep.
        }
    }
}
