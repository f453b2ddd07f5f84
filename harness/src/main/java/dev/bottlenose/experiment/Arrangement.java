package dev.bottlenose.experiment;

import dev.bottlenose.evidence.PathOffer;
import dev.bottlenose.evidence.Role;
import dev.bottlenose.rig.Engines;
import dev.bottlenose.rig.Firewall;
import dev.bottlenose.rig.PrivateNetwork;
import dev.bottlenose.rig.UnavailableException;
import dev.bottlenose.scenario.App;
import dev.bottlenose.scenario.BadInputException;
import dev.bottlenose.scenario.Engine;
import dev.bottlenose.scenario.Plan;
import dev.bottlenose.scenario.Sweep;
import java.util.List;

/**
 * A plan, with what this machine decides: the engine, the paths that a word stands for, and where the run takes place.
 *
 * @param isPrivate whether it needs a network namespace of its own
 * @param offers every path, if the plan asked for all
 */
record Arrangement(Plan plan, boolean isPrivate, List<PathOffer> offers) {
    static Arrangement of(Plan plan) {
        boolean beforeApp = plan.sweep().before() == Role.APP;
        if (!plan.hasDatabase() && !beforeApp) {
            return new Arrangement(plan, false, List.of());
        }
        boolean everyPath =
                plan.sweep().routes().stream().anyMatch(route -> route.network().equals(Sweep.EVERY_PATH));
        if (beforeApp && plan.engine() != Engine.AUTO && plan.engine() != Engine.EMBEDDED) {
            throw new BadInputException("A path before the app lives in network namespaces of the run's own, which "
                    + plan.engine() + " cannot join. Use --engine embedded.");
        }
        Engines engines = new Engines(
                plan.engine() == Engine.AUTO && (beforeApp || everyPath) ? Engine.EMBEDDED : plan.engine(),
                plan.image());
        List<PathOffer> offers = everyPath ? engines.paths() : List.of();
        Sweep sweep = plan.sweep()
                .replacing(
                        Sweep.EVERY_PATH,
                        () -> offers.stream()
                                .filter(offer -> offer.unavailable() == null)
                                .map(PathOffer::name)
                                .toList())
                .replacing(
                        Sweep.ANY_FORWARDER,
                        () -> List.of(engines.defaultForwarder(plan.sweep().mostFirewallRules())));
        Plan named = plan.on(sweep, engines.engineFor(sweep.routes()));
        boolean isPrivate = beforeApp
                || sweep.mostFirewallRules() > 0
                || (named.engine() == Engine.EMBEDDED
                        && sweep.routes().stream().anyMatch(Engines::needsPrivateNetwork));
        refuseQuotaOnNothing(named);
        if (isPrivate) {
            refuseWhatCannotEnter(named);
        }
        return new Arrangement(named, isPrivate, offers);
    }

    private static void refuseQuotaOnNothing(Plan plan) {
        if (plan.forwarderCeiling() != null || plan.sweep().quotas().getFirst().containsKey(Role.FORWARDER)) {
            plan.sweep().routes().stream().filter(Engines::isInKernel).forEach(route -> {
                throw new BadInputException(
                        route.network() + " lies in the kernel, and has no forwarder to give a quota.");
            });
        }
    }

    private static void refuseWhatCannotEnter(Plan plan) {
        String why = "These paths or firewall rules live in a network namespace of the run's own, ";
        for (App app : plan.apps()) {
            if (app.image() != null || plan.packaging().containers()) {
                throw new BadInputException(why + "which the container of \"" + app.name() + "\" cannot join.");
            }
            if (!app.existingDatabase().isEmpty()) {
                throw new BadInputException(why + "from which \"" + app.name() + "\" cannot reach your database.");
            }
        }
        if (plan.export().otlp() != null) {
            throw new BadInputException(why + "from which the apps cannot reach --otlp.");
        }
        (plan.sweep().mostFirewallRules() > 0 ? Firewall.unavailable() : PrivateNetwork.unavailable())
                .ifPresent(reason -> {
                    throw new UnavailableException(reason);
                });
    }
}
