package dev.bottlenose.doctor;

import java.util.List;
import java.util.function.Function;

/** Runs every check. */
public final class Doctor {
    private static final List<Function<Host, Finding>> CHECKS = List.of(
            ContainerChecks::podman,
            ContainerChecks::docker,
            FirewallCheck::rules,
            ClockChecks::governor,
            ClockChecks::turbo,
            ClockChecks::power,
            CpuChecks::cores,
            CpuChecks::siblings,
            CpuChecks::hybrid,
            CpuChecks::quota,
            MemoryChecks::available,
            MemoryChecks::swap,
            BackgroundCheck::load,
            ToolChecks::profiler,
            ToolChecks::programs);

    private Doctor() {}

    public static List<Finding> examine() {
        return examine(Host.live());
    }

    static List<Finding> examine(Host host) {
        return CHECKS.stream().map(check -> check.apply(host)).toList();
    }
}
