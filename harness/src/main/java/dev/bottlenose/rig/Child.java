package dev.bottlenose.rig;

import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Path;
import java.time.Duration;
import java.util.OptionalInt;

/** A process that the harness started. Closing it stops it and its descendants. */
public final class Child implements Part {

    private final String name;
    private final Process process;
    private final Path log;
    private final Path keptLog;
    private final Runnable stop;
    private final long spawnedNanos;

    /** @param keptLog where a user finds the log after the run */
    Child(String name, Process process, Path log, Path keptLog, long spawnedNanos, Runnable stop) {
        this.spawnedNanos = spawnedNanos;
        this.keptLog = keptLog;
        this.name = name;
        this.process = process;
        this.log = log;
        this.stop = stop;
    }

    @Override
    public ProcessHandle handle() {
        return process.toHandle();
    }

    /** Of a piped child. */
    public OutputStream stdin() {
        return process.getOutputStream();
    }

    /** Of a piped child. */
    public InputStream stdout() {
        return process.getInputStream();
    }

    /** {@link System#nanoTime} just before the process was made. */
    public long spawnedNanos() {
        return spawnedNanos;
    }

    public Path log() {
        return log;
    }

    @Override
    public void checkAlive() {
        if (!process.isAlive()) {
            throw failure("ended with exit status " + process.exitValue());
        }
    }

    /** An exception that says what this child did, with the end of its log. */
    @Override
    public RunFailedException failure(String what) {
        return new RunFailedException(name + " " + what + ". The end of " + keptLog + ":\n" + logTail());
    }

    /** The exit status, or nothing if the child is still running when the time is up. */
    public OptionalInt awaitExit(Duration limit) {
        try {
            return process.waitFor(limit) ? OptionalInt.of(process.exitValue()) : OptionalInt.empty();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new RunFailedException("Interrupted while waiting for " + name + ".", e);
        }
    }

    public String logTail() {
        return LogTail.of(log);
    }

    @Override
    public void close() {
        stop.run();
        // Its ports are free only when its last thread has gone.
        boolean interrupted = Thread.interrupted();
        awaitExit(Leftover.GRACE);
        if (interrupted) {
            Thread.currentThread().interrupt();
        }
    }
}
