package dev.bottlenose.sense;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A {@code /proc} and {@code /sys} in a folder, in the kernel's formats. Rewriting a file moves its counters on. */
public final class RecordedTree {
    public static final long HARNESS = 50;

    private final Kernel kernel;

    public RecordedTree(Path root, String cpus) {
        kernel = new Kernel(root);
        process(1, "systemd", 0).cpus(cpus).write();
        process(HARNESS, "java", 1).cpus(cpus).write();
        link("/proc/self", Long.toString(HARNESS));
    }

    public Kernel kernel() {
        return kernel;
    }

    public RecordedTree file(String name, Object text) {
        try {
            Files.createDirectories(kernel.path(name).getParent());
            Files.writeString(kernel.path(name), text + "\n");
            return this;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    void link(String name, String target) {
        try {
            Files.createDirectories(kernel.path(name).getParent());
            Files.createSymbolicLink(kernel.path(name), Path.of(target));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** An open file of a dead process gives nothing more, so each is emptied before it goes. */
    void exit(long pid) throws IOException {
        try (Stream<Path> files = Files.walk(kernel.path("/proc/" + pid))) {
            for (Path file : files.toList().reversed()) {
                if (Files.isRegularFile(file)) {
                    Files.writeString(file, "");
                }
                Files.delete(file);
            }
        }
    }

    /** Gives every CPU the same columns. */
    void cpuTimes(int cpus, String columns) {
        file(
                "/proc/stat",
                "cpu  " + columns + "\n"
                        + IntStream.range(0, cpus)
                                .mapToObj(cpu -> "cpu" + cpu + " " + columns + "\n")
                                .collect(Collectors.joining())
                        + "ctxt 484883");
    }

    public Entry process(long pid, String name, long parent) {
        return new Entry(pid, name, parent);
    }

    public final class Entry {
        private final long pid;
        private final String name;
        private final long parent;
        private final Map<Long, List<String>> threads = new HashMap<>();
        private String cpus = "0";
        private long flags = 0x400000;
        private long ticks;
        private long reapedTicks;

        private Entry(long pid, String name, long parent) {
            this.pid = pid;
            this.name = name;
            this.parent = parent;
        }

        Entry cpus(String list) {
            cpus = list;
            return this;
        }

        Entry flags(long value) {
            flags = value;
            return this;
        }

        public Entry ticks(long own, long reaped) {
            ticks = own;
            reapedTicks = reaped;
            return this;
        }

        Entry thread(long id, String threadName, long runMillis, long waitMillis) {
            threads.put(id, List.of(threadName, runMillis * 1_000_000 + " " + waitMillis * 1_000_000 + " 7"));
            return this;
        }

        public Entry write() {
            String folder = "/proc/" + pid;
            file(
                    folder + "/stat",
                    String.format(
                            Locale.ROOT,
                            "%d (%s) S %d 1 1 0 -1 %d 90 0 0 0 %d 0 %d 0 20 0 %d 0 4242 2560000 220",
                            pid,
                            name,
                            parent,
                            flags,
                            ticks,
                            reapedTicks,
                            Math.max(1, threads.size())));
            file(folder + "/status", "Uid:\t1000\t1000\t1000\t1000\nNSpid:\t" + pid + "\nCpus_allowed_list:\t" + cpus);
            threads.forEach((id, thread) -> file(folder + "/task/" + id + "/comm", thread.getFirst())
                    .file(folder + "/task/" + id + "/schedstat", thread.getLast()));
            return this;
        }
    }
}
