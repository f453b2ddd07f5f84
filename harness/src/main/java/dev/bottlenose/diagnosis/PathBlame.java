package dev.bottlenose.diagnosis;

import static dev.bottlenose.diagnosis.Words.percent;
import static dev.bottlenose.diagnosis.Words.say;

import dev.bottlenose.evidence.Conditions;
import dev.bottlenose.evidence.Role;
import dev.bottlenose.evidence.Route;
import dev.bottlenose.result.Component;
import dev.bottlenose.result.Resource;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Demand depends on the path: a forwarder or a firewall inflates the app's own kernel time, so the app can look like
 * the limit when it is not. Only the same app on a better route can tell.
 */
final class PathBlame {
    /** An app on a clean path spends a tenth to a quarter of its CPUs in the kernel. */
    private static final double HIGH_KERNEL_TIME = 0.35;

    /** The probe has no app to share CPUs with, so an app feels a ceiling well before it reaches it. */
    private static final double NEAR_CEILING = 0.7;

    /** A path that takes a third off the ceiling is a large part of what the database's CPU time goes to. */
    private static final double LOWERED_CEILING = 2 / 3.0;

    private PathBlame() {}

    /** The routes that differ from this one by lacking one thing. */
    static List<Route> simpler(Route route) {
        return Stream.of(
                        new Route(Route.HOST.network(), route.firewallRules(), route.delayMicros()),
                        new Route(route.network(), 0, route.delayMicros()),
                        new Route(route.network(), route.firewallRules(), 0))
                .filter(other -> !other.equals(route))
                .toList();
    }

    /** Why saturated CPUs may be only the path's symptom, if there is reason to think so. */
    static Optional<String> suspicion(Measured measured, Facts facts, Finding own) {
        Conditions cell = facts.conditions();
        if (own.resource() != Resource.CPU || (cell.route().equals(Route.HOST) && !facts.isForeign(Role.FORWARDER))) {
            return Optional.empty();
        }
        Double ceiling = measured.ceiling(cell);
        return switch (own.component()) {
            case APP ->
                inKernel(facts, Role.APP, HIGH_KERNEL_TIME)
                        .flatMap(kernel -> nearThePath(facts, ceiling).map(path -> kernel + " " + path))
                        .or(() -> inKernel(facts, Role.APP, 2 * HIGH_KERNEL_TIME));
            case DATABASE ->
                lowered(ceiling, measured.ceiling(cell.withRoute(Route.HOST)))
                        .or(() -> underRules(facts, Role.DATABASE));
            case LOAD -> underRules(facts, Role.LOAD);
            default -> Optional.empty();
        };
    }

    /** Why the forwarder's absence would bring a material gain: it takes that much of the CPUs that another role is short of. */
    static Optional<String> crowding(Facts facts, Finding own) {
        return Stream.of(Role.APP, Role.DATABASE, Role.LOAD)
                .filter(role -> own.resource() == Resource.CPU && own.component() == Component.of(role))
                .findFirst()
                .flatMap(role -> CpuShares.around(facts, role)
                        .map(shares -> shares.share(Role.FORWARDER))
                        .filter(share -> 1 / (1 - share) >= Contrast.MATERIAL)
                        .map(share -> say(
                                "Of the CPUs that %s is short of, %s takes %s.",
                                facts.name(role), facts.name(Role.FORWARDER), percent(share))));
    }

    /** Outgoing packets walk the rules in their sender's system call, so that work is not softirq time. */
    private static Optional<String> underRules(Facts facts, Role role) {
        return inKernel(facts, role, 2 * HIGH_KERNEL_TIME)
                .filter(_ -> facts.conditions().route().firewallRules() > 0);
    }

    private static Optional<String> inKernel(Facts facts, Role role, double least) {
        return CpuShares.around(facts, role)
                .filter(shares -> shares.kernel() >= least * shares.busy())
                .map(shares -> say(
                        "The CPUs of %s spend %s of their time in the kernel.",
                        facts.name(role), percent(shares.kernel())));
    }

    private static Optional<String> nearThePath(Facts facts, @Nullable Double ceiling) {
        if (facts.isForeign(Role.FORWARDER)) {
            return Optional.of("Its traffic passes through " + facts.name(Role.FORWARDER) + ".");
        }
        if (facts.isPathBeforeApp() && facts.isPathInKernel()) {
            return Optional.of(
                    "Its packets take " + facts.conditions().route().network() + ", whose work is done there.");
        }
        return ceiling == null || facts.throughput() < NEAR_CEILING * ceiling
                ? Optional.empty()
                : Optional.of(say(
                        "Throughput is %s of what the path carries with no app.",
                        percent(facts.throughput() / ceiling)));
    }

    private static Optional<String> lowered(@Nullable Double ceiling, @Nullable Double onHost) {
        return ceiling == null || onHost == null || ceiling > LOWERED_CEILING * onHost
                ? Optional.empty()
                : Optional.of(say(
                        "With no app, this path carries %s of what the host network does.", percent(ceiling / onHost)));
    }

    /** What on the route is to blame, given that {@code baseline} is faster. */
    static Finding finding(Facts facts, Route baseline, Finding own) {
        Route route = facts.conditions().route();
        boolean forwarded = !route.network().equals(baseline.network());
        if (own.component() == Component.FORWARDER ? forwarded : own.blamesThePath() && baseline.equals(Route.HOST)) {
            return own;
        }
        Finding blamed;
        if (forwarded && facts.isPathInKernel()) {
            blamed = new Finding(
                    Component.NETWORK,
                    Resource.CPU,
                    route.network() + " adds kernel work to every packet",
                    List.of(),
                    Fixes.hostNetwork(facts));
        } else if (forwarded) {
            blamed = Capacities.of(facts).stream()
                    .filter(capacity -> capacity.role() == Role.FORWARDER
                            && capacity.saturated()
                            && capacity.bound().resource() != Resource.CPU)
                    .findFirst()
                    .map(capacity -> Saturation.explain(facts, capacity))
                    .orElseGet(() -> forwarderCost(facts));
        } else if (route.delayMicros() != baseline.delayMicros()) {
            blamed = RoundTrips.finding(facts);
        } else {
            blamed = new Finding(
                    Component.NETWORK,
                    Resource.CPU,
                    route.firewallRules() + " firewall rules on every packet",
                    List.of(),
                    Fixes.FIREWALL);
        }
        return own.component() == blamed.component() ? blamed : blamed.with(own.evidence());
    }

    private static Finding forwarderCost(Facts facts) {
        String name = facts.name(Role.FORWARDER);
        Double micros = facts.cpuMicrosPerRequest(Role.FORWARDER);
        return new Finding(
                Component.FORWARDER,
                Resource.CPU,
                micros == null
                        ? name + " slows every packet"
                        : say("%s adds %s of CPU to each request", name, Words.micros(micros)),
                List.of(),
                Fixes.hostNetwork(facts));
    }

    /** The factor on throughput at which the next limit would be reached, with the path's own demand taken away. */
    static double predictedGain(Facts facts) {
        double tightest = 0;
        for (Capacity capacity : Capacities.of(facts)) {
            double used = capacity.bound().utilisation();
            if (capacity.bound().resource() == Resource.CPU) {
                CpuShares shares = CpuShares.around(facts, capacity.role()).orElseThrow();
                used -= shares.share(Role.FORWARDER)
                        + (facts.conditions().route().firewallRules() > 0 || facts.isPathInKernel()
                                ? shares.softirq()
                                : 0);
            } else if (capacity.role() == Role.FORWARDER) {
                continue;
            }
            tightest = Math.max(tightest, used);
        }
        return tightest <= 0 ? 1 : 1 / tightest;
    }
}
