package dev.bottlenose.diagnosis;

import static dev.bottlenose.diagnosis.Words.percent;
import static java.util.Comparator.comparingDouble;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import dev.bottlenose.evidence.Readings;
import dev.bottlenose.evidence.Role;
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.ToDoubleFunction;

/**
 * Who used a set of CPUs. All figures are shares of the set's capacity.
 *
 * @param kernel system and softirq time
 * @param others other processes, and time that the hypervisor took
 */
record CpuShares(
        List<Integer> cpus, double busy, double kernel, double softirq, double others, Map<Role, Double> roles) {

    /** Of the CPUs that a role may use; nothing if they were not read. */
    static Optional<CpuShares> around(Facts facts, Role role) {
        List<Integer> cpus = facts.cpus(role);
        List<Readings.CpuTimes> times = facts.cpuShares().stream()
                .filter(cpu -> cpus.contains(cpu.cpu()))
                .toList();
        if (times.isEmpty()) {
            return Optional.empty();
        }
        double busy = 1 - mean(times, cpu -> cpu.idle() + cpu.iowait());
        double softirq = mean(times, Readings.CpuTimes::softirq);
        Map<Role, Double> roles = new EnumMap<>(Role.class);
        for (Role sharer : Role.values()) {
            Double cores = facts.cores(sharer);
            long overlap = facts.cpus(sharer).stream().filter(cpus::contains).count();
            if (cores != null && overlap > 0) {
                roles.put(sharer, cores * overlap / facts.cpus(sharer).size() / cpus.size());
            }
        }
        // Some kernels charge softirq time to the task that it interrupted and some do not, so it is never held against
        // strangers, unless they were seen to run for that long.
        double unexplained =
                busy - roles.values().stream().mapToDouble(Double::doubleValue).sum();
        double seen = requireNonNullElse(facts.rate(Readings::strangers, CpuShares::seconds), 0.0) / cpus.size();
        double others = Math.max(
                mean(times, Readings.CpuTimes::steal), Math.max(unexplained - softirq, Math.min(unexplained, seen)));
        return Optional.of(
                new CpuShares(cpus, busy, softirq + mean(times, Readings.CpuTimes::system), softirq, others, roles));
    }

    private static double seconds(List<Readings.Stranger> strangers) {
        return strangers.stream().mapToDouble(Readings.Stranger::cpuSeconds).sum();
    }

    private static double mean(List<Readings.CpuTimes> times, ToDoubleFunction<Readings.CpuTimes> state) {
        return times.stream().mapToDouble(state).average().orElseThrow();
    }

    double share(Role role) {
        return roles.getOrDefault(role, 0.0);
    }

    Role largest() {
        return Collections.max(roles.keySet(), comparingDouble(this::share));
    }

    double idleCores() {
        return (1 - busy) * cpus.size();
    }

    String describe(Facts facts) {
        String users = roles.keySet().stream()
                .sorted(comparingDouble(this::share).reversed())
                .map(role -> facts.name(role) + " " + percent(share(role)))
                .collect(joining(", "));
        return Words.say(
                "%s %s %s busy: %s, other processes and steal %s. Kernel time is %s, softirq %s.",
                Words.cpus(cpus),
                cpus.size() == 1 ? "is" : "are",
                percent(busy),
                users,
                percent(others),
                percent(kernel),
                percent(softirq));
    }
}
