package dev.bottlenose.rig;

import java.io.IOException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.io.UncheckedIOException;
import java.lang.ProcessBuilder.Redirect;
import java.util.ArrayList;
import java.util.List;

/**
 * A small process that cleans up after a harness that was killed. It is told of every leftover over a pipe, and acts
 * when the kernel closes that pipe. A parent-death signal would not do: it follows the starting thread, and removes no
 * container or folder.
 */
final class Watcher implements AutoCloseable {
    /** With -Xrs a JVM opens its attach socket at once, and a kill would leave that in /tmp. */
    private static final List<String> SMALL_AND_QUIET = List.of(
            "-Xmx32m",
            "-Xrs",
            "-XX:+DisableAttachMechanism",
            "-XX:+UseSerialGC",
            "-XX:TieredStopAtLevel=1",
            "-XX:-UsePerfData");

    /** A service manager or a CI job sends TERM to everything, and this process has to go last. */
    private static final List<String> DEAF = List.of("sh", "-c", "trap '' HUP INT TERM; exec \"$@\"", "sh");

    private final Process process;
    private final ObjectOutputStream pipe;

    Watcher() {
        try {
            process = Programs.builder(Command.java("watcher", Watcher.class, SMALL_AND_QUIET, List.of())
                            .under(DEAF))
                    .redirectOutput(Redirect.DISCARD)
                    .redirectError(Redirect.DISCARD)
                    .start();
            pipe = new ObjectOutputStream(process.getOutputStream());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Replaces what the watcher would remove, in the order given. */
    void watch(List<Leftover> leftovers) {
        try {
            pipe.writeObject(leftovers.toArray(Leftover[]::new));
            pipe.reset();
            pipe.flush();
        } catch (IOException _) {
            // Somebody killed the watcher. An orderly close still removes everything, so the run may go on.
        }
    }

    @Override
    public void close() {
        process.destroyForcibly();
    }

    static void main() throws ClassNotFoundException {
        List<Leftover> leftovers = new ArrayList<>();
        try (var pipe = new ObjectInputStream(System.in)) {
            while (true) {
                leftovers = List.of((Leftover[]) pipe.readObject());
            }
        } catch (IOException closed) {
            Leftover.removeAll(leftovers);
        }
    }
}
