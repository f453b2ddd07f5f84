package dev.bottlenose.diagnosis;

import static dev.bottlenose.diagnosis.Words.percent;
import static dev.bottlenose.diagnosis.Words.plain;
import static dev.bottlenose.diagnosis.Words.say;
import static java.util.Comparator.comparingDouble;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.bottlenose.evidence.Readings;
import dev.bottlenose.evidence.Role;
import dev.bottlenose.evidence.Route;
import dev.bottlenose.result.Component;
import dev.bottlenose.result.Resource;
import java.util.List;
import java.util.Optional;

/** Some supply of CPU time is used up. The tightest one is the limit; this says on what it was spent. */
final class Saturation implements Rule {
    /** Whatever takes a third of a saturated resource costs half as much again in throughput, and gets named first. */
    private static final double LARGE_PART = 1 / 3.0;

    /** Loopback traffic alone spends up to about half of a lean program's time in softirq. */
    private static final double MOSTLY_PACKETS = 0.5;

    @Override
    public Optional<Finding> apply(Facts facts) {
        return Capacities.of(facts).stream()
                .filter(Capacity::saturated)
                .findFirst()
                .map(capacity -> explain(facts, capacity));
    }

    static Finding explain(Facts facts, Capacity capacity) {
        Role role = capacity.role();
        Finding finding = switch (capacity.bound().resource()) {
            case QUOTA -> quota(facts, capacity);
            case THREAD -> thread(facts, capacity);
            default -> cpus(facts, CpuShares.around(facts, role).orElseThrow());
        };
        return finding.component() == Component.APP
                ? collector(facts).map(gc -> gc.with(finding.evidence())).orElse(finding)
                : finding;
    }

    private static Finding quota(Facts facts, Capacity capacity) {
        Role role = capacity.role();
        String fix = role == Role.FORWARDER
                ? Fixes.forwarder(facts)
                : facts.conditions().quota().containsKey(role)
                        ? say(
                                "Raise the quota with --quota %s=%s, or pin to whole CPUs instead.",
                                role, plain(2 * capacity.cores()))
                        : "Raise the CPU limit of the container or unit around it (podman update --cpus, systemctl set-property CPUQuota=), or pin to whole CPUs instead.";
        return new Finding(
                Component.of(role),
                role == Role.LOAD ? Resource.CPU : Resource.QUOTA,
                say("%s used up its quota of %s CPUs", facts.name(role), plain(capacity.cores())),
                List.of(
                        say(
                                "Use of %s is %s, and it ran out in %s of its periods.",
                                capacity.bound().name(),
                                percent(capacity.bound().utilisation()),
                                percent(Capacities.throttled(facts, role))),
                        demand(facts, role)),
                fix);
    }

    private static Finding thread(Facts facts, Capacity capacity) {
        Role role = capacity.role();
        String thread = facts.usage(role)
                .map(Readings.Usage::hottest)
                .map(Readings.HotThread::name)
                .orElse("?");
        String busy = percent(capacity.bound().utilisation());
        return new Finding(
                Component.of(role),
                role == Role.APP || role == Role.FORWARDER ? Resource.THREAD : Resource.CPU,
                say("one thread of %s is %s busy", facts.name(role), busy),
                List.of(
                        say(
                                "The thread \"%s\" runs or queues for a CPU %s of the time, and cannot use a second one.",
                                thread, busy),
                        CpuShares.around(facts, role).orElseThrow().describe(facts),
                        demand(facts, role)),
                role == Role.APP
                        ? say(
                                "Spread the work of \"%s\" over more threads or processes; more CPUs will not help. --profile shows what it does.",
                                thread)
                        : role == Role.LOAD && facts.isForeign(role)
                                ? "Give the load generator more threads, as with wrk -t."
                                : Fixes.moreCpu(facts, role));
    }

    private static Finding cpus(Facts facts, CpuShares shares) {
        String where = Words.cpus(shares.cpus());
        if (shares.others() >= LARGE_PART) {
            Optional<Readings.Stranger> busiest = facts.windows().stream()
                    .flatMap(window ->
                            requireNonNullElse(window.readings().strangers(), List.<Readings.Stranger>of()).stream())
                    .max(comparingDouble(Readings.Stranger::cpuSeconds));
            return new Finding(
                    Component.MACHINE,
                    Resource.CPU,
                    say("other work takes %s of %s", percent(shares.others()), where),
                    List.of(shares.describe(facts)),
                    busiest.map(other -> say("Stop the other work, first %s (pid %d), ", other.name(), other.pid()))
                                    .orElse("Use a machine that is not shared, ")
                            + (facts.isForeign(Role.APP)
                                    ? "or move the service to free CPUs with taskset."
                                    : "or choose free CPUs with --cpus-app, --cpus-db and --cpus-load."));
        }
        Route route = facts.conditions().route();
        if (shares.softirq() >= MOSTLY_PACKETS * shares.busy() && (route.firewallRules() > 0 || !route.isDirect())) {
            return new Finding(
                    Component.NETWORK,
                    Resource.CPU,
                    say("packet processing takes %s of %s", percent(shares.softirq()), where),
                    List.of(shares.describe(facts)),
                    route.firewallRules() > 0 ? Fixes.FIREWALL : Fixes.forwarder(facts));
        }
        // No experiment can take someone else's forwarder away, but one whose queue never empties is holding all others
        // up.
        Role role = facts.isForeign(Role.FORWARDER)
                        && shares.share(Role.FORWARDER) > 0
                        && Capacities.restless(facts, Role.FORWARDER).isPresent()
                ? Role.FORWARDER
                : shares.largest();
        return new Finding(
                Component.of(role),
                Resource.CPU,
                shares.roles().size() == 1
                        ? "CPU"
                        : say(
                                "CPU, %s of a shared one that is %s busy",
                                percent(shares.share(role)), percent(shares.busy())),
                List.of(shares.describe(facts), demand(facts, role)),
                Fixes.moreCpu(facts, role));
    }

    private static Optional<Finding> collector(Facts facts) {
        double paused = requireNonNullElse(facts.rate(Readings::jvm, Readings.Jvm::gcPauseSeconds), 0.0);
        double cores = requireNonNullElse(facts.rate(Readings::jvm, Readings.Jvm::gcCpuSeconds), 0.0);
        double ofCpu = cores / Math.max(cores, requireNonNullElse(facts.cores(Role.APP), 1.0));
        if (paused < LARGE_PART && !(ofCpu >= LARGE_PART)) {
            return Optional.empty();
        }
        return Optional.of(new Finding(
                Component.APP,
                Resource.GC,
                "garbage collection takes " + percent(paused >= LARGE_PART ? paused : ofCpu),
                List.of(say(
                        "The collector uses %s of the app's CPU time, and stops it for %s of the time.",
                        percent(ofCpu), percent(paused))),
                "Give the app a larger heap (-Xmx, or --jvm-args=-Xmx1g for a bundled app), or allocate less."));
    }

    private static String demand(Facts facts, Role role) {
        Double micros = facts.cpuMicrosPerRequest(role);
        return micros == null
                ? say("In all, %s uses %s CPUs.", facts.name(role), plain(requireNonNull(facts.cores(role))))
                : say("Each request costs %s %s of CPU.", facts.name(role), Words.micros(micros));
    }
}
