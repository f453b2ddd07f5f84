package dev.bottlenose.sense;

import static java.util.Objects.requireNonNull;

import com.google.common.primitives.Longs;
import dev.bottlenose.evidence.Readings.CpuTimes;
import dev.bottlenose.evidence.Readings.Stranger;
import dev.bottlenose.evidence.Readings.Usage;
import dev.bottlenose.evidence.Role;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Other processes on our CPUs. Reading every process is too dear for a window's edges, so it is done before and after
 * the load. That says who ran; how much of it fell on our CPUs within the window is bounded by their busy time that
 * no role accounts for.
 */
final class StrangerSensor {
    private static final int MOST_NAMED = 5;
    /** Less than this is the rounding of the counters. */
    private static final double LEAST_SECONDS = 2 * ProcStat.TICK_SECONDS;

    private final Window window;
    private final Cast cast;
    private final Counter harnessStat;

    StrangerSensor(Window window, Cast cast) {
        this.window = window;
        this.cast = cast;
        harnessStat = window.counter("/proc/self/stat");
    }

    @Nullable
    List<Stranger> read(List<CpuTimes> cpus, Map<Role, Usage> usage) {
        if (cpus.isEmpty()) {
            return null;
        }
        double busy = cpus.stream()
                .mapToDouble(cpu -> window.seconds() - cpu.idle() - cpu.iowait() - cpu.steal())
                .sum();
        double unexplained =
                busy - usage.values().stream().mapToDouble(Usage::cpuSeconds).sum();
        List<Integer> ours = cpus.stream().map(CpuTimes::cpu).toList();

        List<Stranger> strangers = new ArrayList<>();
        long harness = window.kernel().link("/proc/self").map(Longs::tryParse).orElse(0L);
        if (mayIntrude(harness, ours)) {
            double seconds = Math.max(0, Math.min(unexplained, harnessSeconds()));
            strangers.add(new Stranger("bottlenose", harness, seconds));
            unexplained -= seconds;
        }
        strangers.addAll(others(harness, ours, unexplained));
        return strangers.stream()
                .filter(stranger -> stranger.cpuSeconds() >= LEAST_SECONDS)
                .sorted(Comparator.comparingDouble(Stranger::cpuSeconds).reversed())
                .limit(MOST_NAMED)
                .toList();
    }

    /** Read at the edges, because the harness does its own work just outside them. */
    private double harnessSeconds() {
        long ticks = harnessStat
                .growth(text -> Optional.of(new ProcStat(text).ownTicks()))
                .orElse(0L);
        return ticks * ProcStat.TICK_SECONDS - window.costSeconds().orElse(0.0);
    }

    private List<Stranger> others(long harness, List<Integer> ours, double unexplained) {
        Census now = Census.take(window.kernel());
        Ledger ledger = new Ledger(cast.prepared(), now);
        List<Long> ran = now.processes().keySet().stream()
                .filter(pid -> pid != harness && ledger.cpuSeconds(pid) > 0 && mayIntrude(pid, ours))
                .toList();
        // Kernel threads work for the roles: they take their part of the unexplained time, and are not named.
        double share = Math.min(
                1, unexplained / ran.stream().mapToDouble(ledger::cpuSeconds).sum());
        return ran.stream()
                .filter(pid -> !requireNonNull(now.processes().get(pid)).isKernelThread())
                .map(pid -> new Stranger(now.name(pid), pid, share * ledger.cpuSeconds(pid)))
                .toList();
    }

    private boolean mayIntrude(long pid, List<Integer> ours) {
        return !cast.includes(pid)
                && !Collections.disjoint(ours, ProcStatus.cpus(ProcStatus.read(window.kernel(), pid)));
    }
}
