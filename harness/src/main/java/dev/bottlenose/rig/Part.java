package dev.bottlenose.rig;

import java.time.Duration;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;

/** A running piece of the rig: a child process, a container, or a forwarder that a container engine started. */
public interface Part extends AutoCloseable {
    /** Covers a first start from a cold disk on a busy machine. A part that dies is noticed at once. */
    Duration STARTUP = Duration.ofSeconds(60);

    ProcessHandle handle();

    void checkAlive();

    /** An exception that says what this part did, with the end of its log. */
    RunFailedException failure(String what);

    default void pin(List<Integer> cpus) {
        Affinity.pin(handle(), cpus);
    }

    /** Waits until this part has done what {@code goal} says, as in "to listen". */
    default void await(String goal, BooleanSupplier reached) {
        long deadline = System.nanoTime() + STARTUP.toNanos();
        while (!reached.getAsBoolean()) {
            checkAlive();
            if (Thread.currentThread().isInterrupted()) {
                throw new RunFailedException("Interrupted while waiting for a process " + goal + ".");
            }
            if (System.nanoTime() > deadline) {
                throw failure("failed " + goal + " within " + STARTUP.toSeconds() + " s");
            }
            LockSupport.parkNanos(Duration.ofMillis(10).toNanos());
        }
    }

    @Override
    void close();
}
