package dev.bottlenose.scenario;

import static java.util.stream.Collectors.joining;

import dev.bottlenose.evidence.Conditions;
import dev.bottlenose.evidence.Role;
import dev.bottlenose.evidence.Route;
import dev.bottlenose.evidence.Telemetry;
import java.util.List;
import java.util.Set;

/** Refuses settings that do not fit together. One that was silently ignored would label a number with conditions that never held. */
final class Misfits {
    private final Plan plan;
    private final Sweep sweep;
    private final Settings settings;
    private final Set<Role> limited;

    private Misfits(Plan plan, Settings settings) {
        this.plan = plan;
        this.settings = settings;
        sweep = plan.sweep();
        limited = sweep.quotas().getFirst().keySet();
    }

    static void refuse(Plan plan, Settings settings) {
        Misfits misfits = new Misfits(plan, settings);
        plan.apps().forEach(misfits::inPaths);
        plan.apps().forEach(misfits::inRuntime);
        misfits.inOptions();
    }

    private void inPaths(App app) {
        String name = "\"" + app.name() + "\"";
        if (app.build() != null
                && app.databaseInit() == null
                && app.existingDatabase().isEmpty()) {
            settings.list(Option.WORKLOAD, workload -> workload).stream()
                    .filter(Workloads::needsDatabase)
                    .forEach(workload -> {
                        throw workload.error(name + " has no database, so it runs only the cache workload. For "
                                + workload.text() + " there are: "
                                + Variant.ALL.stream()
                                        .filter(Variant::takesDatabase)
                                        .map(Variant::name)
                                        .collect(joining(", "))
                                + ".");
                    });
        }

        if (app.databaseInit() == null && (sweep.routesTheDatabase() || limited.contains(Role.DATABASE))) {
            throw new BadInputException(
                    "Network paths, delay, firewall rules and the database's quota apply to a database that the harness starts, and "
                            + name + " has none. For a path before the app, add --path-before app.");
        }
        refuseIf(
                sweep.before() == Role.APP && !app.uses(Variables.HOST),
                Option.PATH_BEFORE,
                name + " must listen where the harness says. Put ${host} in its command or env.");
    }

    private void inRuntime(App app) {
        String name = "\"" + app.name() + "\"";
        if (app.url() != null && (limited.contains(Role.APP) || plan.cpus().containsKey(Role.APP))) {
            throw new BadInputException(
                    "The harness sets CPUs and quotas only for what it starts, and " + name + " is running already.");
        }
        refuseIf(app.url() != null && plan.schedule().starts() > 0, Option.STARTS, name + " is running already.");
        refuseIf(
                plan.packaging().containers()
                        && app.image() == null
                        && app.files().isEmpty(),
                Option.CONTAINERS,
                "an image of " + name + " needs its \"files\".");
        refuseIf(
                plan.packaging().hasLimits() && !plan.packaging().containers() && app.image() == null,
                Option.LIMITS,
                name + " runs in no container. Add --containers.");
        refuseIf(
                !sweep.telemetry().equals(List.of(Telemetry.OFF))
                        && !app.uses(Variables.TELEMETRY)
                        && app.build() == null,
                Option.TELEMETRY,
                name + " is never told the level. Put ${telemetry} and ${otlpUrl} in its command or env.");
        if (app.uses(Variables.AOT_CACHE) && !app.isJava()) {
            throw new BadInputException(
                    "${aotCache} belongs in a command that begins with java, and that of " + name + " does not.");
        }
    }

    private void inOptions() {
        List<Conditions> cells = plan.cells();
        boolean forwarded = sweep.routes().stream().anyMatch(route -> !route.isDirect());
        refuseIf(
                limited.contains(Role.FORWARDER) && !forwarded,
                Option.QUOTA,
                "the host network has no forwarder. Add one, as in --network pasta.");
        refuseIf(
                plan.forwarderCeiling() != null
                        && (!forwarded
                                || limited.contains(Role.FORWARDER)
                                || sweep.routes().stream().noneMatch(Route::isDirect)),
                Option.FORWARDER_CEILING,
                "this needs host and a forwarder, as in --network host,pasta, and no other forwarder quota.");
        refuseIf(
                plan.objective() != null && !sweep.rates().isEmpty(),
                Option.SLO,
                "this searches for the rate, so leave out --rate.");
        refuseIf(
                settings.typed().containsKey(Option.POOL_SIZE)
                        && cells.stream().allMatch(cell -> cell.poolSize() == null),
                Option.POOL_SIZE,
                "no app takes it. Put ${poolSize} in an app's command or env.");
        refuseIf(
                sweep.before() == Role.APP && plan.gatlingDrives(),
                Option.DRIVER,
                "only netty drives a path before the app.");
        refuseIf(
                plan.export().otlp() != null && sweep.telemetry().equals(List.of(Telemetry.OFF)),
                Option.OTLP,
                "nothing is exported. Add --telemetry metrics or tracing.");
        refuseIf(
                settings.typed().containsKey(Option.SAMPLING)
                        && !sweep.telemetry().contains(Telemetry.TRACING),
                Option.SAMPLING,
                "nothing is traced. Add --telemetry tracing.");
        refuseIf(
                plan.schedule().startLimit() != null && plan.schedule().starts() == 0,
                Option.START_LIMIT,
                "no start is timed. Add --starts 5.");
        refuseIf(
                plan.packaging().cpus() != null && limited.contains(Role.APP),
                Option.LIMITS,
                "give the app's CPU limit here or with --quota, not both.");
    }

    private void refuseIf(boolean misfit, Option option, String why) {
        if (misfit) {
            throw settings.get(option).error(why);
        }
    }
}
