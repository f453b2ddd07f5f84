package dev.bottlenose.rig;

import com.google.common.base.Suppliers;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** CPU quotas on running processes, each with its descendants. */
public final class Quotas implements AutoCloseable {
    /** Short, so that a throttled process stalls for milliseconds, not for the usual tenth of a second. */
    private static final long PERIOD_MICROS = 20_000;

    /** The kernel takes no smaller quota. */
    private static final long SMALLEST_MICROS = 1000;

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
            long period = Math.max(PERIOD_MICROS, (long) Math.ceil(SMALLEST_MICROS / cores));
            Groups way = groups.get()
                    .orElseThrow(() -> new UnavailableException(unavailable().orElse("")));
            limits.put(
                    root,
                    new Limit(cores, way.confine(ProcessTree.of(root), Math.round(cores * period), period, processes)));
        }
    }

    @Override
    public void close() {
        limits.values().forEach(limit -> limit.lift().run());
        limits.clear();
    }
}
