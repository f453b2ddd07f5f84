package dev.bottlenose.rig;

import static dev.bottlenose.evidence.Role.APP;
import static dev.bottlenose.evidence.Role.DATABASE;
import static dev.bottlenose.evidence.Role.FORWARDER;
import static dev.bottlenose.evidence.Role.LOAD;

import dev.bottlenose.evidence.Role;
import dev.bottlenose.rig.Topology.Core;
import dev.bottlenose.scenario.BadInputException;
import dev.bottlenose.scenario.CpuList;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;

/** Which CPUs each role runs on. Roles get whole physical cores, and share them only where there are too few. */
public record Placement(Map<Role, List<Integer>> byRole) {
    /** A usual size for a service. With more, one driver and one database could no longer saturate a lean app. */
    private static final int MAX_APP_CORES = 4;

    /** Twice the app's: enough that the database and the load are not the limit. */
    private static final int MAX_HELPER_CORES = 2 * MAX_APP_CORES;

    public List<Integer> cpus(Role role) {
        return Objects.requireNonNull(byRole.get(role));
    }

    /** Keeps the user's own choices, and places the other roles on the cores that those leave. */
    public static Placement plan(Topology topology, Map<Role, List<Integer>> overrides) {
        overrides.forEach((role, cpus) -> validate(role, cpus, topology.allowed()));
        Map<Role, List<Integer>> plan = new EnumMap<>(Role.class);
        plan.putAll(overrides);
        if (!plan.containsKey(APP)) {
            List<Core> free = freeCores(topology, plan);
            long fast = free.stream()
                    .filter(core -> core.efficient() == free.getFirst().efficient())
                    .count();
            int count = Math.clamp((topology.cores().size() - 1) / 3, 1, (int) Math.min(fast, MAX_APP_CORES));
            plan.put(APP, Topology.cpusOf(free.subList(0, count)));
        }
        List<Core> free = freeCores(topology, plan);
        List<Role> waiting = List.of(DATABASE, LOAD, FORWARDER).stream()
                .filter(role -> !plan.containsKey(role))
                .toList();
        if (free.size() < waiting.size()) {
            // The database needs the most, so it is the last to share.
            waiting.forEach(
                    role -> plan.put(role, (role == waiting.getFirst() ? free.getFirst() : free.getLast()).cpus()));
        } else {
            divide(free, waiting, plan);
        }
        return new Placement(Collections.unmodifiableMap(plan));
    }

    /** A forwarder has one thread and gets one core. The database gets two thirds of the rest. */
    private static void divide(List<Core> cores, List<Role> roles, Map<Role, List<Integer>> plan) {
        int rest = cores.size() - (roles.contains(FORWARDER) ? 1 : 0);
        int load = !roles.contains(LOAD) ? 0 : roles.contains(DATABASE) ? Math.max(1, rest / 3) : rest;
        int next = 0;
        for (Role role : List.of(FORWARDER, DATABASE, LOAD)) {
            if (roles.contains(role)) {
                int count = Math.min(MAX_HELPER_CORES, role == FORWARDER ? 1 : role == LOAD ? load : rest - load);
                plan.put(role, Topology.cpusOf(cores.subList(next, next + count)));
                next += count;
            }
        }
    }

    /** Fast cores first. If every core is taken, those that the app leaves; failing that, all. */
    private static List<Core> freeCores(Topology topology, Map<Role, List<Integer>> plan) {
        Set<Integer> taken = plan.values().stream().flatMap(List::stream).collect(Collectors.toSet());
        return List.of(taken, Set.copyOf(plan.getOrDefault(APP, List.of())), Set.<Integer>of()).stream()
                .map(avoided -> topology.cores().stream()
                        .filter(core -> Collections.disjoint(core.cpus(), avoided))
                        .sorted(Comparator.comparing(Core::efficient))
                        .toList())
                .filter(cores -> !cores.isEmpty())
                .findFirst()
                .orElseThrow();
    }

    private static void validate(Role role, List<Integer> cpus, List<Integer> allowed) {
        if (cpus.isEmpty() || !allowed.containsAll(cpus)) {
            throw new BadInputException("Cannot place the " + role + " on CPUs \"" + CpuList.format(cpus)
                    + "\": this process may use only " + CpuList.format(allowed) + ".");
        }
    }
}
