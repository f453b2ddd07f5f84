package dev.bottlenose.rig;

import java.io.IOException;
import java.io.Serializable;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Stream;

/** Something of ours that must not outlive the run. The harness removes it, or else its {@link Watcher} does. */
sealed interface Leftover extends Serializable permits Leftover.Undo, Leftover.Group, MaskedLog {
    /** How long a process gets to end by itself. Twice this stays within the 10 s in which everything must be gone. */
    Duration GRACE = Duration.ofSeconds(4);

    void remove(Duration grace);

    /** Removes all in the given order. They share one grace, and a failure stops none of the others. */
    static void removeAll(List<? extends Leftover> leftovers) {
        long deadline = System.nanoTime() + GRACE.toNanos();
        for (Leftover leftover : leftovers) {
            try {
                leftover.remove(Duration.ofNanos(Math.max(0, deadline - System.nanoTime())));
            } catch (RuntimeException e) {
                System.err.println("Could not clean up: " + e.getMessage());
            }
        }
    }

    /** What a command removes: a folder, a container, a control group. */
    record Undo(List<String> argv) implements Leftover {
        @Override
        public void remove(Duration grace) {
            Programs.run(Command.of(argv.getFirst(), argv)).orFail("run " + String.join(" ", argv));
        }
    }

    /** A child that leads its own process group, with that group and with descendants that have left it. */
    record Group(long leader, String stopSignal) implements Leftover {
        /** Descendants get this long after their leader has gone. */
        private static final Duration STRAGGLERS = Duration.ofMillis(500);

        @Override
        public void remove(Duration grace) {
            List<ProcessHandle> root = ProcessHandle.of(leader).stream().toList();
            List<ProcessHandle> family = root.stream()
                    .flatMap(process -> Stream.concat(Stream.of(process), process.descendants()))
                    .toList();
            if (!root.isEmpty()) {
                signal(stopSignal);
                awaitEnd(root, grace);
                family.forEach(ProcessHandle::destroy);
                awaitEnd(family, grace.isZero() ? grace : STRAGGLERS);
                family.forEach(ProcessHandle::destroyForcibly);
            }
            signal("KILL");
            awaitEnd(family, STRAGGLERS);
        }

        /** Java can signal neither a group nor with anything but TERM and KILL. An empty group is no failure. */
        private void signal(String name) {
            Programs.run("sh", "-c", "kill -s " + name + " -- -" + leader);
        }

        private static void awaitEnd(List<ProcessHandle> processes, Duration limit) {
            long deadline = System.nanoTime() + limit.toNanos();
            while (processes.stream().anyMatch(Group::isRunning) && System.nanoTime() < deadline) {
                LockSupport.parkNanos(Duration.ofMillis(3).toNanos());
            }
        }

        /** Java counts a zombie as alive, and an orphan may stay one for as long as init pleases. */
        private static boolean isRunning(ProcessHandle process) {
            try {
                return process.isAlive()
                        && !Files.readString(Path.of("/proc/" + process.pid() + "/status"))
                                .contains("State:\tZ");
            } catch (IOException e) {
                return process.isAlive();
            }
        }
    }
}
