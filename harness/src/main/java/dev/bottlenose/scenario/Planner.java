package dev.bottlenose.scenario;

import static java.util.stream.Collectors.joining;

import dev.bottlenose.evidence.Conditions;
import dev.bottlenose.evidence.Role;
import dev.bottlenose.evidence.Route;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** Turns settings into a plan, refusing what does not fit together. */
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
        List<App> apps = new Apps(settings, folder).read();
        Map<String, String> described = settings.describe();
        described.put(Option.APPS.key(), apps.stream().map(App::name).collect(joining(",")));
        apps.forEach(app -> described.put("command of " + app.name(), Secrets.maskArguments(app.source())));
        Map<Role, List<Integer>> cpus = new EnumMap<>(Role.class);
        CPU_OPTIONS.forEach(
                (role, option) -> settings.find(option).ifPresent(value -> cpus.put(role, Quantities.cpus(value))));
        List<String> engines = Stream.of(Engine.values()).map(Engine::toString).toList();
        Fields file = settings.file();
        Plan plan = new Plan(
                name,
                Secrets.maskArguments(command),
                described,
                apps,
                workloads(name, settings),
                file.optional("sameWork").map(Quantities::flag).orElse(true),
                file.optional("ignoreFields").map(Value::items).orElse(List.of()).stream()
                        .map(Value::text)
                        .toList(),
                Sweep.read(settings),
                Engine.valueOf(Names.choose(settings.get(Option.ENGINE), "engine", engines)
                        .toUpperCase(Locale.ROOT)),
                settings.find(Option.IMAGE).map(Value::text).orElse(null),
                Names.choose(settings.get(Option.DRIVER), "driver", List.of("netty", "gatling"))
                        .equals("gatling"),
                cpus,
                settings.find(Option.FORWARDER_CEILING).map(Quantities::share).orElse(null),
                Schedule.read(settings),
                settings.find(Option.SLO).map(Objective::read).orElse(null),
                settings.isOn(Option.CONFIRM),
                settings.isOn(Option.PROFILE),
                settings.isOn(Option.GATLING_REPORT));
        refuseWhatWouldDoNothing(plan, settings);
        return plan;
    }

    private static List<Workload> workloads(String name, Settings settings) {
        List<Workload> named = settings.list(Option.WORKLOAD, Workloads::bundled);
        if (settings.typed().containsKey(Option.WORKLOAD)
                || (!named.isEmpty() && settings.file().optional("requests").isEmpty())) {
            return named;
        }
        return Stream.concat(Stream.of(Workloads.read(name, settings.file().required("requests"))), named.stream())
                .toList();
    }

    /** A setting that is silently ignored would label a number with conditions that never held. */
    private static void refuseWhatWouldDoNothing(Plan plan, Settings settings) {
        Sweep sweep = plan.sweep();
        List<Conditions> cells = sweep.cells(plan.apps(), plan.workloads());
        Set<Role> limited = sweep.quotas().getFirst().keySet();
        boolean forwarded = sweep.routes().stream().anyMatch(route -> !route.isDirect());
        for (App app : plan.apps()) {
            if (app.databaseInit() == null
                    && (!sweep.routes().equals(List.of(Route.HOST)) || limited.contains(Role.DATABASE))) {
                throw new BadInputException(
                        "Network paths, delay, firewall rules and the database's quota apply to a database that the harness starts, and \""
                                + app.name() + "\" has none.");
            }
            if (app.url() != null && (limited.contains(Role.APP) || plan.cpus().containsKey(Role.APP))) {
                throw new BadInputException("The harness sets CPUs and quotas only for what it starts, and \""
                        + app.name() + "\" is running already.");
            }
            if (app.image() != null && sweep.routes().stream().anyMatch(route -> route.firewallRules() > 0)) {
                throw settings.get(Option.FIREWALL_RULES)
                        .error("the rules live in a network namespace of the run's own, which the container of \""
                                + app.name() + "\" cannot join.");
            }
        }
        if (limited.contains(Role.FORWARDER) && !forwarded) {
            throw settings.get(Option.QUOTA)
                    .error("the host network has no forwarder. Add one, as in --network pasta.");
        }
        if (plan.forwarderCeiling() != null
                && (!forwarded
                        || limited.contains(Role.FORWARDER)
                        || sweep.routes().stream().noneMatch(Route::isDirect))) {
            throw settings.get(Option.FORWARDER_CEILING)
                    .error(
                            "this needs host and a forwarder, as in --network host,pasta, and no other forwarder quota.");
        }
        if (plan.objective() != null && !sweep.rates().isEmpty()) {
            throw settings.get(Option.SLO).error("this searches for the rate, so leave out --rate.");
        }
        if (settings.typed().containsKey(Option.POOL_SIZE)
                && cells.stream().allMatch(cell -> cell.poolSize() == null)) {
            throw settings.get(Option.POOL_SIZE).error("no app takes it. Put ${poolSize} in an app's command or env.");
        }
    }
}
