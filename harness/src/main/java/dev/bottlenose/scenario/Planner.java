package dev.bottlenose.scenario;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import dev.bottlenose.evidence.Role;
import dev.bottlenose.evidence.Telemetry;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Turns settings into a plan. */
final class Planner {
    private static final Map<Role, Option> CPU_OPTIONS = Map.of(
            Role.APP,
            Option.CPUS_APP,
            Role.DATABASE,
            Option.CPUS_DB,
            Role.FORWARDER,
            Option.CPUS_FORWARDER,
            Role.LOAD,
            Option.CPUS_LOAD);

    private Planner() {}

    static Plan plan(String name, String command, Settings settings, Path folder) {
        Sweep sweep = Sweep.read(settings);
        List<Value> bundledWorkloads = settings.list(Option.WORKLOAD, value -> value);
        boolean ownRequests = !settings.typed().containsKey(Option.WORKLOAD)
                && (bundledWorkloads.isEmpty()
                        || settings.file().optional("requests").isPresent());
        boolean lean = !ownRequests
                && bundledWorkloads.stream().noneMatch(Workloads::needsDatabase)
                && !asksForADatabase(settings, sweep);
        Map<Telemetry, List<App>> apps = new EnumMap<>(Telemetry.class);
        sweep.telemetry().forEach(level -> apps.put(level, new Apps(settings, folder, lean, level).read()));
        List<String> notes =
                settings.find(Option.APPS).filter(Value::isBundled).isPresent() ? leaveOutUnbuilt(apps) : List.of();
        Map<String, String> described = settings.describe();
        List<App> first = requireNonNull(apps.get(sweep.telemetry().getFirst()));
        described.put(Option.APPS.key(), first.stream().map(App::name).collect(joining(",")));
        first.forEach(app -> described.put("command of " + app.name(), Secrets.maskArguments(app.source())));
        Map<Role, List<Integer>> cpus = new EnumMap<>(Role.class);
        CPU_OPTIONS.forEach(
                (role, option) -> settings.find(option).ifPresent(value -> cpus.put(role, Quantities.cpus(value))));
        Fields file = settings.file();
        Plan plan = new Plan(
                name,
                Secrets.maskArguments(command),
                described,
                apps,
                notes,
                Stream.concat(
                                ownRequests
                                        ? Stream.of(Workloads.read(name, file.required("requests")))
                                        : Stream.empty(),
                                settings.list(Option.WORKLOAD, Workloads::bundled).stream())
                        .toList(),
                file.optional("sameWork").map(Quantities::flag).orElse(true),
                Stream.concat(
                                file.optional("ignoreFields").map(Value::items).stream(),
                                bundledWorkloads.stream().map(Workloads::ignoredFields))
                        .flatMap(List::stream)
                        .map(Value::text)
                        .toList(),
                sweep,
                Names.choose(settings.get(Option.ENGINE), "engine", List.of(Engine.values())),
                settings.find(Option.IMAGE).map(Value::text).orElse(null),
                Names.choose(settings.get(Option.DRIVER), "driver", List.of("netty", "gatling"))
                        .equals("gatling"),
                cpus,
                settings.find(Option.FORWARDER_CEILING).map(Quantities::share).orElse(null),
                Schedule.read(settings),
                settings.find(Option.SLO).map(Objective::read).orElse(null),
                settings.isOn(Option.CONFIRM),
                settings.isOn(Option.PROFILE),
                settings.isOn(Option.GATLING_REPORT),
                Packaging.read(settings),
                Export.read(settings));
        Misfits.refuse(plan, settings);
        return plan;
    }

    private static boolean asksForADatabase(Settings settings, Sweep sweep) {
        return sweep.routesTheDatabase()
                || sweep.quotas().getFirst().containsKey(Role.DATABASE)
                || settings.typed().containsKey(Option.POOL_SIZE)
                || settings.file().optional("database").isPresent();
    }

    /** A bundled scenario runs with the variants that can be had, and says how to get the others. */
    private static List<String> leaveOutUnbuilt(Map<Telemetry, List<App>> apps) {
        List<App> unbuilt = apps.values().stream()
                .flatMap(List::stream)
                .filter(app -> !app.isBuilt() && !requireNonNull(app.build()).isAutomatic())
                .toList();
        Set<String> names = unbuilt.stream().map(App::name).collect(Collectors.toSet());
        if (apps.values().iterator().next().size() == names.size()) {
            return List.of();
        }
        apps.replaceAll((_, all) ->
                all.stream().filter(app -> !names.contains(app.name())).toList());
        return unbuilt.stream().map(App::howToBuild).toList();
    }
}
