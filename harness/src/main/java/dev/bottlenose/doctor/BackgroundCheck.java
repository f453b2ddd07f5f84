package dev.bottlenose.doctor;

import com.google.common.primitives.Longs;
import dev.bottlenose.doctor.Finding.Fine;
import dev.bottlenose.doctor.Finding.Unknown;
import dev.bottlenose.doctor.Finding.Warning;
import dev.bottlenose.sense.Census;
import dev.bottlenose.sense.Ledger;
import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;

/** What else is running. */
final class BackgroundCheck {
    private static final String TOPIC = "background load";
    /** CPU time comes in ticks of 10 ms, so this resolves 2% of a core. */
    private static final Duration WATCH = Duration.ofMillis(500);
    /** An idle desktop stays below this; on an app's only core it would take more than a run can resolve. */
    private static final double NOTABLE_CORES = 0.1;

    private static final int MOST_NAMED = 3;

    private BackgroundCheck() {}

    static Finding load(Host host) {
        Census before = Census.take(host.kernel());
        double seconds = host.pause().apply(WATCH).toNanos() / 1e9;
        Census after = Census.take(host.kernel());
        if (!after.processes().containsKey(1L)) {
            return new Unknown(TOPIC, "Other users' processes are hidden: /proc is mounted with hidepid.");
        }
        Ledger ledger = new Ledger(before, after);
        long self = host.kernel().link("/proc/self").map(Longs::tryParse).orElse(0L);
        List<Long> busy = after.processes().keySet().stream()
                .filter(pid -> pid != self && ledger.cpuSeconds(pid) > 0)
                .sorted(Comparator.comparingDouble(ledger::cpuSeconds).reversed())
                .toList();
        double cores = busy.stream().mapToDouble(ledger::cpuSeconds).sum() / seconds;
        String observation = String.format(Locale.ROOT, "Other processes use %.0f%% of a core", 100 * cores);
        if (cores < NOTABLE_CORES) {
            return new Fine(TOPIC, observation + ".");
        }
        String busiest = busy.stream()
                .limit(MOST_NAMED)
                .map(pid -> String.format(
                        Locale.ROOT,
                        "%s (pid %d) %.0f%%",
                        after.name(pid),
                        pid,
                        100 * ledger.cpuSeconds(pid) / seconds))
                .collect(Collectors.joining(", "));
        return new Warning(
                TOPIC,
                observation + ": " + busiest + ".",
                "They take CPU time and cache from whichever app is being measured at that moment.",
                "Close them, or wait until they are done.");
    }
}
