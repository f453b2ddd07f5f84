package dev.bottlenose.doctor;

import com.google.common.primitives.Longs;
import dev.bottlenose.doctor.Finding.Fine;
import dev.bottlenose.doctor.Finding.Unknown;
import dev.bottlenose.doctor.Finding.Warning;
import dev.bottlenose.rig.Topology;
import dev.bottlenose.rig.Topology.Core;
import dev.bottlenose.scenario.CpuList;
import dev.bottlenose.sense.Cgroups;
import dev.bottlenose.sense.Kernel;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/** Whether there are enough CPUs, alike and whole. */
final class CpuChecks {
    /** One each for the app, the database, the forwarder and the load. */
    private static final int ENOUGH_CORES = 4;

    private CpuChecks() {}

    static Finding cores(Host host) {
        Topology topology = host.topology();
        String observation = "Physical cores to use: " + topology.cores().size() + " (CPUs "
                + CpuList.format(topology.allowed()) + ").";
        return topology.cores().size() >= ENOUGH_CORES
                ? new Fine("cores", observation)
                : new Warning(
                        "cores",
                        observation,
                        "The database, the forwarder and the load must share, and together they may limit a fast app.",
                        "Use a machine with " + ENOUGH_CORES
                                + " cores or more, or scale the app down: --quota app=0.5");
    }

    static Finding siblings(Host host) {
        return host.topology().cores().stream()
                .filter(core -> core.cpus().size() > 1)
                .findFirst()
                .<Finding>map(
                        core -> new Warning(
                                "SMT",
                                "CPUs share cores: " + CpuList.format(core.cpus()) + " are one core, for example.",
                                "Work on one sibling slows the other, though both look like whole CPUs.",
                                "Leave placement to Bottlenose, which keeps siblings together, or: echo off | sudo tee /sys/devices/system/cpu/smt/control"))
                .orElse(new Fine("SMT", "No two CPUs share a core, as far as the kernel can see."));
    }

    static Finding hybrid(Host host) {
        Map<Boolean, List<Integer>> byEfficiency = host.topology().cores().stream()
                .collect(Collectors.groupingBy(
                        Core::efficient, Collectors.flatMapping(core -> core.cpus().stream(), Collectors.toList())));
        List<Integer> slow = byEfficiency.get(true);
        List<Integer> fast = byEfficiency.get(false);
        return slow == null || fast == null
                ? new Fine("hybrid cores", "The cores are all of one kind.")
                : new Warning(
                        "hybrid cores",
                        "CPUs " + CpuList.format(slow) + " are efficiency cores.",
                        "The same work takes longer there, so a result depends on where it ran.",
                        "Keep to the others: taskset -c " + CpuList.format(fast) + " ./bottlenose run");
    }

    static Finding quota(Host host) {
        Kernel kernel = host.kernel();
        Optional<Long> self = kernel.link("/proc/self").map(Longs::tryParse);
        if (self.isEmpty() || !kernel.has("/sys/fs/cgroup")) {
            return new Unknown("quota", "Control groups are not visible here.");
        }
        int cpus = host.topology().allowed().size();
        return new Cgroups(kernel)
                .tightest(List.of(self.get()))
                .filter(quota -> quota.cores() < cpus)
                .<Finding>map(quota -> new Warning(
                        "quota",
                        String.format(
                                Locale.ROOT,
                                "%s allows %.2f cores of the %d CPUs.",
                                quota.folder(),
                                quota.cores(),
                                cpus),
                        "Everything started from here shares that quota, and stops together whenever it runs out.",
                        "Limit by CPU set instead (--cpuset-cpus, not --cpus), or run outside this control group."))
                .orElse(new Fine("quota", "No CPU quota restricts this shell."));
    }
}
