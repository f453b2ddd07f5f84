package dev.bottlenose.sense;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Every visible process at one moment, by id. */
public record Census(Map<Long, ProcStat> processes) {
    public static Census take(Kernel kernel) {
        return new Census(Map.of()).withBirthsAndDeaths(kernel);
    }

    /** Far cheaper than a new census, since only newcomers are read. */
    Census withBirthsAndDeaths(Kernel kernel) {
        Map<Long, ProcStat> now = new HashMap<>();
        for (Long pid : kernel.ids("/proc")) {
            ProcStat known = processes.get(pid);
            if (known != null) {
                now.put(pid, known);
            } else {
                ProcStat.of(kernel.text("/proc/" + pid + "/stat")).ifPresent(stat -> now.put(pid, stat));
            }
        }
        return new Census(now);
    }

    /** The process, its parent, and so on upwards. */
    List<Long> lineage(long pid) {
        List<Long> lineage = new ArrayList<>();
        long next = pid;
        // A census takes time, so an id that is reused meanwhile can close a loop.
        for (ProcStat stat = processes.get(next); stat != null && !lineage.contains(next); stat = processes.get(next)) {
            lineage.add(next);
            next = stat.parent();
        }
        return lineage;
    }

    /** The process and its descendants. */
    List<Long> family(long root) {
        return processes.keySet().stream()
                .filter(pid -> lineage(pid).contains(root))
                .sorted()
                .toList();
    }

    public String name(long pid) {
        ProcStat stat = processes.get(pid);
        return stat == null ? "" : stat.name();
    }
}
