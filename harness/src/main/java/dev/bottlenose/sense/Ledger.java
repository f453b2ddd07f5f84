package dev.bottlenose.sense;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToLongFunction;

/** What each process used between two censuses. A child that died in between is charged to whoever waited for it. */
public final class Ledger {
    private final Census before;
    private final Census after;
    private final Map<Long, List<ProcStat>> deadByHeir = new HashMap<>();

    public Ledger(Census before, Census after) {
        this.before = before;
        this.after = after;
        before.processes().forEach((pid, stat) -> {
            if (!after.processes().containsKey(pid)) {
                before.lineage(pid).stream()
                        .filter(after.processes()::containsKey)
                        .findFirst()
                        .ifPresent(heir -> deadByHeir
                                .computeIfAbsent(heir, _ -> new ArrayList<>())
                                .add(stat));
            }
        });
    }

    public double cpuSeconds(long pid) {
        return ownSeconds(pid) + reapedSeconds(pid);
    }

    double ownSeconds(long pid) {
        return growth(pid, ProcStat::ownTicks) * ProcStat.TICK_SECONDS;
    }

    double reapedSeconds(long pid) {
        return reaped(pid, ProcStat::ownTicks, ProcStat::reapedTicks) * ProcStat.TICK_SECONDS;
    }

    double systemSeconds(long pid) {
        return (growth(pid, ProcStat::systemTicks) + reaped(pid, ProcStat::systemTicks, ProcStat::reapedSystemTicks))
                * ProcStat.TICK_SECONDS;
    }

    long majorFaults(long pid) {
        return growth(pid, ProcStat::majorFaults);
    }

    /** A parent inherits a child's whole life at once; the part before the first census is taken off again. */
    private long reaped(long pid, ToLongFunction<ProcStat> own, ToLongFunction<ProcStat> reaped) {
        long earlier = deadByHeir.getOrDefault(pid, List.of()).stream()
                .mapToLong(dead -> own.applyAsLong(dead) + reaped.applyAsLong(dead))
                .sum();
        return Math.max(0, growth(pid, reaped) - earlier);
    }

    private long growth(long pid, ToLongFunction<ProcStat> counter) {
        ProcStat first = before.processes().get(pid);
        ProcStat last = after.processes().get(pid);
        if (last == null || last.equals(first)) {
            return 0;
        }
        return Math.max(0, counter.applyAsLong(last) - (first == null ? 0 : counter.applyAsLong(first)));
    }
}
