package dev.bottlenose.rig;

import dev.bottlenose.scenario.Secrets;
import java.io.File;
import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;

/**
 * Everything that a run starts. Closing it removes all of that, newest first; if the harness is killed instead, a
 * watcher process does. Safe for several threads, a shutdown hook among them.
 */
public final class Processes implements AutoCloseable {
    private final Path logDir;
    private final Will will = new Will();
    private final Watcher watcher;
    private final Deque<Leftover> newestFirst = new ArrayDeque<>();
    private final Path scratch;
    private boolean closed;

    public Processes(Path logDir) {
        this.logDir = logDir.toAbsolutePath();
        try {
            Files.createDirectories(logDir);
        } catch (IOException e) {
            throw new RunFailedException("Could not make the folder for logs: " + e, e);
        }
        watcher = new Watcher();
        add(will.revocation());
        scratch = newScratch();
    }

    /** A folder that only this user can enter, removed at close. */
    public Path scratch() {
        return scratch;
    }

    public Child start(Command command) {
        return start(command, "TERM");
    }

    /** @param stopSignal the signal that makes this program end promptly and in order */
    synchronized Child start(Command command, String stopSignal) {
        Path log = logOf(command);
        return start(command, stopSignal, log, log, () -> {});
    }

    /** Starts a program whose output may hold secrets. Its log appears, masked, when the child is closed. */
    public synchronized Child startMasked(Command command, Secrets secrets) {
        refuseIfClosed(command.name());
        try {
            Path raw = Files.createTempFile(scratch, "output", ".log");
            var log = new MaskedLog(raw.toFile(), logOf(command).toFile(), secrets);
            add(log);
            return start(command, "TERM", raw, logOf(command), () -> remove(log));
        } catch (IOException e) {
            throw new RunFailedException("Could not make a log for " + command + ": " + e, e);
        }
    }

    private Path logOf(Command command) {
        return logDir.resolve(command.name().replaceAll("[^\\p{Alnum}._-]+", "-") + ".log");
    }

    private Child start(Command command, String stopSignal, Path log, Path keptLog, Runnable afterwards) {
        refuseIfClosed(command.name());
        ProcessBuilder builder = Programs.builder(command).redirectError(Redirect.appendTo(log.toFile()));
        if (!command.piped()) {
            builder.redirectInput(new File("/dev/null")).redirectOutput(Redirect.appendTo(log.toFile()));
        }
        try {
            long spawnedNanos = System.nanoTime();
            Process process = builder.start();
            var group = new Leftover.Group(process.pid(), stopSignal);
            add(group);
            // At once, because the group's id may be given to a stranger when its last member has gone.
            var _ = process.onExit().thenRun(() -> remove(group));
            return new Child(command.name(), process, log, keptLog, spawnedNanos, () -> {
                remove(group);
                afterwards.run();
            });
        } catch (IOException e) {
            throw new RunFailedException("Could not start " + command + ": " + e.getMessage(), e);
        }
    }

    /** A further scratch folder, for what has to belong to another user. */
    Path newScratch() {
        return newScratchIn(Path.of(System.getProperty("java.io.tmpdir")));
    }

    /** A folder that is removed at close. */
    public synchronized Path newScratchIn(Path parent) {
        refuseIfClosed("a scratch folder");
        try {
            Path folder = Files.createTempDirectory(parent.toAbsolutePath(), "bottlenose-");
            undoWith(List.of("rm", "-rf", "--", folder.toString()));
            return folder;
        } catch (IOException e) {
            throw new RunFailedException("Could not make a scratch folder: " + e, e);
        }
    }

    /** Has a command run once: when the result is run, at close, or after the harness was killed. */
    synchronized Runnable undoWith(List<String> argv) {
        refuseIfClosed("a further step");
        var undo = new Leftover.Undo(List.copyOf(argv));
        add(undo);
        return () -> remove(undo);
    }

    @Override
    public synchronized void close() {
        if (!closed) {
            closed = true;
            removeNow(List.copyOf(newestFirst));
            watcher.close();
        }
    }

    private void add(Leftover leftover) {
        newestFirst.push(leftover);
        announce();
    }

    private void announce() {
        watcher.watch(List.copyOf(newestFirst));
        will.write(newestFirst);
    }

    private synchronized void remove(Leftover leftover) {
        if (newestFirst.contains(leftover)) {
            removeNow(List.of(leftover));
        }
    }

    /** A thread that was interrupted to end the run must still be able to wait for the clean-up. */
    private void removeNow(List<Leftover> leftovers) {
        boolean interrupted = Thread.interrupted();
        Leftover.removeAll(leftovers);
        newestFirst.removeAll(leftovers);
        announce();
        if (interrupted) {
            Thread.currentThread().interrupt();
        }
    }

    private void refuseIfClosed(String what) {
        if (closed) {
            throw new RunFailedException("The run is stopping, so " + what + " was not started.");
        }
    }
}
