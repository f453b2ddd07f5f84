package dev.bottlenose.sense;

import dev.bottlenose.evidence.Readings.HotThread;
import dev.bottlenose.evidence.Role;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** One process of a role, with its threads. */
final class WatchedProcess implements AutoCloseable {
    /** User and system time are each cut to whole ticks, so their sum may be off by this much. */
    private static final double ROUNDING_SECONDS = 2 * ProcStat.TICK_SECONDS;

    private final Kernel kernel;
    private final long pid;
    private final Role role;
    private final String status;
    private final KernelFile stat;
    private final Map<Long, WatchedThread> threads = new HashMap<>();

    WatchedProcess(Kernel kernel, long pid, Role role) {
        this.kernel = kernel;
        this.pid = pid;
        this.role = role;
        status = ProcStatus.read(kernel, pid);
        stat = new KernelFile(kernel.path("/proc/" + pid + "/stat"));
    }

    /** Reads every thread, and lists them only if there are more than it knows. Empty once the process has gone. */
    Optional<ProcStat> read() {
        Optional<ProcStat> now = ProcStat.of(stat.text());
        int alive = 0;
        for (WatchedThread thread : threads.values()) {
            alive += thread.read() ? 1 : 0;
        }
        if (now.isPresent() && now.get().threads() != alive) {
            for (Long id : kernel.ids("/proc/" + pid + "/task")) {
                if (!threads.containsKey(id)) {
                    WatchedThread born = new WatchedThread(kernel, "/proc/" + pid + "/task/" + id);
                    born.read();
                    threads.put(id, born);
                }
            }
        }
        return now;
    }

    void markStart() {
        threads.values().forEach(WatchedThread::markStart);
    }

    /** Threads count in nanoseconds but take their counts to the grave; the process's coarser ticks keep those. */
    double cpuSeconds(Ledger ledger) {
        double precise =
                threadTimes().stream().mapToDouble(HotThread::cpuSeconds).sum();
        double coarse = ledger.ownSeconds(pid);
        boolean threadsMissed = precise == 0 || coarse > precise + ROUNDING_SECONDS;
        return (threadsMissed ? coarse : precise) + ledger.reapedSeconds(pid);
    }

    List<HotThread> threadTimes() {
        return threads.values().stream()
                .filter(WatchedThread::isCounted)
                .map(WatchedThread::times)
                .toList();
    }

    boolean hasThread(String name) {
        return threads.values().stream().anyMatch(thread -> thread.name().equals(name));
    }

    List<Integer> cpus() {
        return ProcStatus.cpus(status);
    }

    long innerPid() {
        return ProcStatus.innerPid(status).orElse(pid);
    }

    long pid() {
        return pid;
    }

    Role role() {
        return role;
    }

    @Override
    public void close() {
        stat.close();
        threads.values().forEach(WatchedThread::close);
    }
}
