package dev.bottlenose.rig;

import com.google.common.base.Suppliers;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** CPU quotas on running processes, each with its descendants. */
public final class Quotas implements AutoCloseable {
    /** Short, so that a throttled process stalls for milliseconds, not for the usual tenth of a second. */
    private static final long PERIOD_MICROS = 20_000;

    /** The kernel takes no smaller quota. */
    private static final long SMALLEST_MICROS = 1000;

    private static final int ATTEMPTS = 10;

    /** One way to make a control group with a quota. */
    interface Groups {
        /** Returns what takes the quota away again. */
        Runnable confine(List<ProcessHandle> family, long quotaMicros, long periodMicros, Processes processes);
    }

    private record Limit(double cores, Runnable lift) {}

    private final Processes processes;
    private final Supplier<Optional<Groups>> groups = Suppliers.memoize(Quotas::find);
    private final Map<ProcessHandle, Limit> limits = new HashMap<>();

    public Quotas(Processes processes) {
        this.processes = processes;
    }

    private static Optional<Groups> find() {
        return OwnGroups.find().or(SystemdScopes::find);
    }

    /** Why this user cannot have quotas, and how to get them. */
    public static Optional<String> unavailable() {
        return find().isPresent()
                ? Optional.empty()
                : Optional.of(
                        "CPU quotas need systemd to delegate the cpu controller to this user (sudo systemctl edit user@.service,"
                                + " add \"Delegate=cpu memory pids\" under [Service], and log in again), or a cgroup v1 cpu group that this user may write to.");
    }

    /** Sets a quota, or with null lifts it. */
    public void set(ProcessHandle root, @Nullable Double cores) {
        limits.entrySet().removeIf(limit -> {
            boolean stale = !limit.getKey().isAlive()
                    || (limit.getKey().equals(root)
                            && !Objects.equals(cores, limit.getValue().cores()));
            if (stale) {
                limit.getValue().lift().run();
            }
            return stale;
        });
        if (cores != null && !limits.containsKey(root)) {
            limits.put(root, new Limit(cores, confine(root, cores)));
        }
    }

    /** A child that is forked while its family moves stays behind, and would run without a limit. */
    private Runnable confine(ProcessHandle root, double cores) {
        long period = Math.max(PERIOD_MICROS, (long) Math.ceil(SMALLEST_MICROS / cores));
        Groups way = groups.get()
                .orElseThrow(() -> new UnavailableException(unavailable().orElse("")));
        for (int attempt = 0; attempt < ATTEMPTS; attempt++) {
            Runnable lift = way.confine(ProcessTree.of(root), Math.round(cores * period), period, processes);
            if (ProcessTree.of(root).stream()
                            .flatMap(Quotas::cpuGroups)
                            .distinct()
                            .count()
                    <= 1) {
                return lift;
            }
            lift.run();
        }
        throw new RunFailedException("Could not bring all children of process " + root.pid() + " under a CPU quota.");
    }

    /** Nothing for a process that is ending, which the kernel shows in the topmost group. */
    private static Stream<String> cpuGroups(ProcessHandle process) {
        try {
            List<String> lines = Files.readAllLines(Path.of("/proc/" + process.pid() + "/cgroup"));
            Stream<String> versionOne = lines.stream().filter(OwnGroups.CPU_GROUP.asMatchPredicate());
            return Files.readAllBytes(Path.of("/proc/" + process.pid() + "/cmdline")).length == 0
                    ? Stream.empty()
                    : Stream.concat(versionOne, lines.stream()).limit(1);
        } catch (IOException ended) {
            return Stream.empty();
        }
    }

    @Override
    public void close() {
        limits.values().forEach(limit -> limit.lift().run());
        limits.clear();
    }
}
