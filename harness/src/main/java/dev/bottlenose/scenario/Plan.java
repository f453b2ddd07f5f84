package dev.bottlenose.scenario;

import dev.bottlenose.evidence.Role;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A scenario, checked and spelled out.
 *
 * @param command a command line that repeats the run
 * @param settings every option in force, free of secrets
 * @param sameWork whether the apps are meant to do equal work
 * @param ignoreFields JSON fields in which their responses may differ
 * @param cpus the CPUs that the user chose, by role
 * @param forwarderCeiling the share of the best throughput on host that the forwarder's quota is to carry
 */
public record Plan(
        String name,
        String command,
        Map<String, String> settings,
        List<App> apps,
        List<Workload> workloads,
        boolean sameWork,
        List<String> ignoreFields,
        Sweep sweep,
        Engine engine,
        @Nullable String image,
        boolean gatlingDrives,
        Map<Role, List<Integer>> cpus,
        @Nullable Double forwarderCeiling,
        Schedule schedule,
        @Nullable Objective objective,
        boolean confirm,
        boolean profile,
        boolean gatlingReport) {

    public boolean hasDatabase() {
        return apps.stream().anyMatch(app -> app.databaseInit() != null);
    }

    public App app(String appName) {
        return apps.stream()
                .filter(app -> app.name().equals(appName))
                .findFirst()
                .orElseThrow();
    }

    /** The app's fixed warm-up; empty to warm it until it is warm. */
    public Optional<Duration> warmup(App app) {
        return Optional.ofNullable(app.warmup() != null ? app.warmup() : schedule.warmup());
    }

    public Workload workload(String workloadName) {
        return workloads.stream()
                .filter(workload -> workload.name().equals(workloadName))
                .findFirst()
                .orElseThrow();
    }
}
