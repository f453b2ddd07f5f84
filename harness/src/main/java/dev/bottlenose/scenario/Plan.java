package dev.bottlenose.scenario;

import static java.util.Objects.requireNonNull;

import dev.bottlenose.evidence.Conditions;
import dev.bottlenose.evidence.Contestant;
import dev.bottlenose.evidence.Role;
import dev.bottlenose.evidence.Telemetry;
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
 * @param appsByTelemetry for each level of the sweep, the same apps as they are built for it
 * @param notes what the reader of the result must know of the plan
 * @param sameWork whether the apps are meant to do equal work
 * @param ignoreFields JSON fields in which their responses may differ
 * @param cpus the CPUs that the user chose, by role
 * @param forwarderCeiling the share of the best throughput on host that the forwarder's quota is to carry
 */
public record Plan(
        String name,
        String command,
        Map<String, String> settings,
        Map<Telemetry, List<App>> appsByTelemetry,
        List<String> notes,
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
        boolean gatlingReport,
        Packaging packaging,
        Export export) {
    public List<App> apps() {
        return requireNonNull(appsByTelemetry.get(sweep.telemetry().getFirst()));
    }

    public List<App> everyBuild() {
        return appsByTelemetry.values().stream().flatMap(List::stream).toList();
    }

    public List<Conditions> cells() {
        return sweep.cells(apps(), workloads);
    }

    public boolean hasDatabase() {
        return apps().stream().anyMatch(app -> app.databaseInit() != null);
    }

    public App app(Contestant contestant) {
        return requireNonNull(appsByTelemetry.get(contestant.telemetry())).stream()
                .filter(app -> app.name().equals(contestant.app()))
                .findFirst()
                .orElseThrow();
    }

    /** This plan, with what the machine has decided. */
    public Plan on(Sweep named, Engine chosen) {
        return new Plan(
                name,
                command,
                settings,
                appsByTelemetry,
                notes,
                workloads,
                sameWork,
                ignoreFields,
                named,
                chosen,
                image,
                gatlingDrives,
                cpus,
                forwarderCeiling,
                schedule,
                objective,
                confirm,
                profile,
                gatlingReport,
                packaging,
                export);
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
