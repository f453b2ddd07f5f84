package dev.bottlenose.rig;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.OptionalInt;

/** A process that the harness started. Closing it stops it and its descendants. */
public final class Child implements Part {
    /** Enough for a stack trace's last cause, and little enough for a terminal. */
    private static final int TAIL_LINES = 25;

    private static final int TAIL_BYTES = 8192;

    private final String name;
    private final Process process;
    private final Path log;
    private final Runnable stop;

    Child(String name, Process process, Path log, Runnable stop) {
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
        return new RunFailedException(name + " " + what + ". The end of " + log + ":\n" + logTail());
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
        try (InputStream in = Files.newInputStream(log)) {
            in.skipNBytes(Math.max(0, Files.size(log) - TAIL_BYTES));
            List<String> lines =
                    new String(in.readNBytes(TAIL_BYTES), UTF_8).lines().toList();
            return String.join("\n", lines.subList(Math.max(0, lines.size() - TAIL_LINES), lines.size()));
        } catch (IOException e) {
            return "(unreadable: " + e + ")";
        }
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
