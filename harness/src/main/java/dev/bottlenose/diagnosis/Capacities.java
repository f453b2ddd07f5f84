package dev.bottlenose.diagnosis;

import static java.util.Comparator.comparingDouble;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.bottlenose.evidence.Readings;
import dev.bottlenose.evidence.Role;
import dev.bottlenose.result.Bound;
import dev.bottlenose.result.Component;
import dev.bottlenose.result.Resource;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The utilisation law: throughput cannot pass capacity over demand. This lists each capacity, the tightest first. */
final class Capacities {
    /** A closed loop leaves a few percent idle even at its limit, in the gaps between batches. */
    static final double FULL = 0.9;

    /** Above this, a resource may be the limit, and waiting elsewhere proves nothing. */
    static final double NEARLY_FULL = 0.8;

    /** Runnable threads for each CPU that show a standing queue, not a chance collision. */
    private static final double QUEUED = 2;

    /** A quota that runs out in most periods holds work back; one that runs out now and then only adds latency. */
    private static final double MOSTLY_THROTTLED = 0.5;

    private Capacities() {}

    static List<Capacity> of(Facts facts) {
        List<Capacity> all = new ArrayList<>();
        if (facts.windows().isEmpty() || (facts.throughput() == 0 && !facts.isWatched())) {
            return all;
        }
        for (Role role : Role.values()) {
            quota(facts, role).ifPresent(all::add);
            CpuShares.around(facts, role).ifPresent(shares -> {
                if (shares.largest() == role || !facts.cpus(shares.largest()).equals(shares.cpus())) {
                    all.add(cpus(facts, role, shares));
                }
                thread(facts, role, shares).ifPresent(all::add);
            });
        }
        all.removeIf(capacity -> capacity.bound().utilisation() <= 0);
        all.sort(comparingDouble((Capacity capacity) -> capacity.bound().utilisation())
                .reversed());
        return all;
    }

    /** The two tightest in words, as evidence for a verdict that names none of them. */
    static List<String> describeTightest(Facts facts) {
        return of(facts).stream().limit(2).map(Capacity::describe).toList();
    }

    private static Optional<Capacity> quota(Facts facts, Role role) {
        Double used = facts.cores(role);
        return facts.usage(role)
                .map(Readings.Usage::quota)
                .filter(_ -> used != null)
                .map(quota -> {
                    // A quota over a whole container is shared by all the roles in it.
                    double together = Stream.of(Role.values())
                            .filter(other -> other == role
                                    || (!facts.conditions().quota().containsKey(role) && hasQuota(facts, other, quota)))
                            .mapToDouble(other -> requireNonNullElse(facts.cores(other), 0.0))
                            .sum();
                    double utilisation = together / quota.cores();
                    boolean largest = Stream.of(Role.values())
                            .filter(other ->
                                    !facts.conditions().quota().containsKey(role) && hasQuota(facts, other, quota))
                            .allMatch(other -> requireNonNullElse(facts.cores(other), 0.0) <= requireNonNull(used));
                    boolean saturated =
                            largest && utilisation >= NEARLY_FULL && throttled(facts, role) >= MOSTLY_THROTTLED;
                    return new Capacity(
                            role, bound(facts, role, Resource.QUOTA, "quota", utilisation), quota.cores(), saturated);
                });
    }

    private static boolean hasQuota(Facts facts, Role role, Readings.Throttling quota) {
        return facts.usage(role)
                .map(Readings.Usage::quota)
                .filter(other -> other.cores() == quota.cores())
                .isPresent();
    }

    /** The share of its quota's periods in which a role ran out. */
    static double throttled(Facts facts, Role role) {
        Double periods = facts.rate(
                role, usage -> usage.quota() == null ? null : usage.quota().periods());
        Double ranOut = facts.rate(
                role, usage -> usage.quota() == null ? null : usage.quota().throttledPeriods());
        return periods == null || ranOut == null || periods == 0 ? 0 : ranOut / periods;
    }

    private static Capacity cpus(Facts facts, Role role, CpuShares shares) {
        int count = shares.cpus().size();
        double queued = requireNonNullElse(facts.rate(role, Readings.Usage::runQueueSeconds), 0.0) / count;
        boolean saturated = shares.busy() >= FULL || (shares.busy() >= NEARLY_FULL && queued >= QUEUED);
        Bound bound = bound(facts, role, Resource.CPU, count == 1 ? "CPU" : "CPUs", shares.busy());
        return new Capacity(role, bound, shares.share(role) * count + shares.idleCores(), saturated);
    }

    /** Only beside an idle CPU that the role may use: otherwise the CPUs are the limit, however the work is threaded. */
    private static Optional<Capacity> thread(Facts facts, Role role, CpuShares shares) {
        Double running = ofBusiestThread(facts, role, Readings.HotThread::cpuSeconds);
        if (running == null || shares.cpus().size() < 2 || shares.busy() >= FULL) {
            return Optional.empty();
        }
        Optional<Double> runnable = restless(facts, role);
        return Optional.of(new Capacity(
                role,
                bound(facts, role, Resource.THREAD, "busiest thread", runnable.orElse(running)),
                1,
                runnable.isPresent()));
    }

    /**
     * The share of the time that a role's busiest thread runs or queues for a CPU, if it hardly ever sleeps. The threads
     * that it wakes take turns on its CPU, so it may run far less than that. Under a quota, queueing says nothing.
     */
    static Optional<Double> restless(Facts facts, Role role) {
        Double running = ofBusiestThread(facts, role, Readings.HotThread::cpuSeconds);
        Double queued = ofBusiestThread(facts, role, Readings.HotThread::runQueueSeconds);
        return running == null || queued == null || running < queued || throttled(facts, role) >= MOSTLY_THROTTLED
                ? Optional.empty()
                : Optional.of(running + queued).filter(runnable -> runnable >= FULL);
    }

    private static @Nullable Double ofBusiestThread(
            Facts facts, Role role, ToDoubleFunction<Readings.HotThread> seconds) {
        return facts.rate(role, usage -> usage.hottest() == null ? null : seconds.applyAsDouble(usage.hottest()));
    }

    private static Bound bound(Facts facts, Role role, Resource resource, String what, double utilisation) {
        double capped = Math.min(1, utilisation);
        return new Bound(
                Component.of(role),
                resource,
                facts.name(role) + "'s " + what,
                capped,
                facts.isWatched() ? null : facts.throughput() / capped);
    }
}
