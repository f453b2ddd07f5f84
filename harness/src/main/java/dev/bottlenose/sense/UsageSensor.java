package dev.bottlenose.sense;

import dev.bottlenose.evidence.Readings.HotThread;
import dev.bottlenose.evidence.Readings.Throttling;
import dev.bottlenose.evidence.Readings.Usage;
import dev.bottlenose.evidence.Role;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** What each role used of its CPUs, and how often its quota ran out. */
final class UsageSensor {
    private record Limit(double cores, Counter stat) {
        Optional<Throttling> throttling() {
            return stat.growth("nr_periods")
                    .flatMap(periods -> stat.growth("nr_throttled").map(out -> new Throttling(cores, periods, out)));
        }
    }

    private final Cast cast;
    private final Map<Role, Limit> limits = new EnumMap<>(Role.class);

    UsageSensor(Window window, Cast cast, Cgroups cgroups) {
        this.cast = cast;
        for (Role role : cast.roots().keySet()) {
            cgroups.tightest(cast.of(role).stream().map(WatchedProcess::pid).toList())
                    .ifPresent(quota ->
                            limits.put(role, new Limit(quota.cores(), window.counter(quota.folder() + "/cpu.stat"))));
        }
    }

    Map<Role, Usage> read() {
        Ledger ledger = cast.ledger();
        Map<Role, Usage> usage = new EnumMap<>(Role.class);
        cast.roots().forEach((role, root) -> {
            if (cast.atStop().processes().containsKey(root)) {
                usage.put(role, usage(role, root, ledger));
            }
        });
        return usage;
    }

    private Usage usage(Role role, long root, Ledger ledger) {
        List<WatchedProcess> all = cast.of(role);
        // A wrapper script that only waits may be allowed CPUs that the real work is not.
        List<WatchedProcess> working =
                all.stream().filter(process -> process.cpuSeconds(ledger) > 0).toList();
        List<HotThread> threads =
                all.stream().flatMap(process -> process.threadTimes().stream()).toList();
        double cpuSeconds = working.stream()
                .mapToDouble(process -> process.cpuSeconds(ledger))
                .sum();
        return new Usage(
                cast.atStop().name(root),
                root,
                Cast.cpusOf(working.isEmpty() ? all : working),
                cpuSeconds,
                Math.min(
                        cpuSeconds,
                        all.stream()
                                .mapToDouble(process -> ledger.systemSeconds(process.pid()))
                                .sum()),
                threads.isEmpty()
                        ? null
                        : threads.stream()
                                .mapToDouble(HotThread::runQueueSeconds)
                                .sum(),
                all.stream()
                        .flatMap(process ->
                                Stream.ofNullable(cast.atStop().processes().get(process.pid())))
                        .mapToInt(ProcStat::threads)
                        .sum(),
                threads.stream()
                        .filter(thread ->
                                !JvmSensor.COMPILER.matcher(thread.name()).lookingAt())
                        .max(Comparator.comparingDouble(HotThread::cpuSeconds))
                        .orElse(null),
                Optional.ofNullable(limits.get(role)).flatMap(Limit::throttling).orElse(null),
                all.stream()
                        .mapToLong(process -> ledger.majorFaults(process.pid()))
                        .sum());
    }
}
