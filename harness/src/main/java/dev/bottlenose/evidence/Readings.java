package dev.bottlenose.evidence;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What the sensors saw in one window. Counters are differences over the window; gauges are means of samples.
 *
 * @param seconds the time between the first and the last reading
 * @param cpus every CPU that a component was allowed to use
 * @param usage one entry for each role that is present and could be read
 * @param strangers the busiest other processes that ran on those CPUs; the harness itself is one if it was busy
 * @param sensorCpuSeconds what taking these readings cost
 */
public record Readings(
        double seconds,
        List<CpuTimes> cpus,
        Map<Role, Usage> usage,
        @Nullable List<Stranger> strangers,
        @Nullable Jvm jvm,
        @Nullable Pool pool,
        @Nullable Sessions sessions,
        @Nullable Tcp tcp,
        @Nullable Memory memory,
        @Nullable Thermal thermal,
        @Nullable Double sensorCpuSeconds) {

    /** Seconds that one CPU spent in each state. User includes nice; softirq includes irq. */
    public record CpuTimes(
            int cpu, double user, double system, double softirq, double steal, double iowait, double idle) {
        public double total() {
            return user + system + softirq + steal + iowait + idle;
        }
    }

    /**
     * The processes of one role, with their descendants.
     *
     * @param name the main process's name, such as {@code pasta}
     * @param cpus where the kernel says they may run
     * @param runQueueSeconds time spent runnable but waiting for a CPU, summed over threads
     * @param hottest the thread that ran longest, a JIT compiler's aside
     * @param quota null when no CPU quota applies
     */
    public record Usage(
            String name,
            long pid,
            List<Integer> cpus,
            double cpuSeconds,
            @Nullable Double systemSeconds,
            @Nullable Double runQueueSeconds,
            int threads,
            @Nullable HotThread hottest,
            @Nullable Throttling quota,
            @Nullable Long majorFaults) {}

    public record HotThread(String name, double cpuSeconds, double runQueueSeconds) {}

    /** The tightest CPU quota over a role, in cores, and the number of its periods that passed and that ran out. */
    public record Throttling(double cores, long periods, long throttledPeriods) {}

    public record Stranger(String name, long pid, double cpuSeconds) {}

    /**
     * The app's JVM. Null for other runtimes.
     *
     * @param gcPauseSeconds time with the app stopped for garbage collection
     * @param gcCpuSeconds CPU time of the collector's threads
     * @param jitCpuSeconds CPU time of the compiler threads
     * @param jitRunQueueSeconds their wait for a CPU: a starved compiler uses little CPU, yet is not done
     */
    public record Jvm(
            @Nullable Double gcPauseSeconds,
            double gcCpuSeconds,
            double jitCpuSeconds,
            double jitRunQueueSeconds,
            @Nullable Long compilations) {}

    /** The app's connection pool, from its own metrics: its limit, and the mean number in use and waiting. */
    public record Pool(@Nullable Integer size, double inUse, double waiters) {}

    /**
     * The app's sessions, as PostgreSQL sees them. All but {@code samples} are mean numbers of sessions.
     *
     * @param running executing, or runnable, with no wait event
     * @param inTransaction idle inside a transaction: held by the app, or waiting on the path
     * @param waits active sessions by wait event, keyed as {@code type/event}, such as {@code Lock/transactionid}
     */
    public record Sessions(
            int samples, double connected, double running, double inTransaction, Map<String, Double> waits) {}

    /**
     * TCP counters of the app's network namespace. {@code timeWait} is the number at the window's end.
     *
     * @param unacknowledged the app's accepted connections that held unacknowledged bytes at the window's end; read
     *     only when delayed ACKs were common
     */
    public record Tcp(
            long segmentsOut,
            long retransmits,
            long listenOverflows,
            long delayedAcks,
            @Nullable Integer unacknowledged,
            long timeWait,
            int ephemeralPorts,
            long connectionsOpened) {}

    /** The whole machine's memory. {@code stallSeconds} is time in which some task waited for memory. */
    public record Memory(
            long pagesSwappedIn,
            long pagesSwappedOut,
            @Nullable Double stallSeconds,
            long availableBytes) {}

    /** The CPUs in use: thermal throttling events, and their mean and highest possible clock. */
    public record Thermal(
            @Nullable Long throttleEvents,
            @Nullable Double megahertz,
            @Nullable Double maxMegahertz) {}
}
