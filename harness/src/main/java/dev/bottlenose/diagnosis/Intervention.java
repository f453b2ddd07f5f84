package dev.bottlenose.diagnosis;

import static dev.bottlenose.diagnosis.Words.plain;
import static dev.bottlenose.diagnosis.Words.say;
import static java.util.Objects.requireNonNull;

import dev.bottlenose.evidence.Conditions;
import dev.bottlenose.evidence.Role;
import dev.bottlenose.evidence.Route;
import dev.bottlenose.evidence.Trial;
import dev.bottlenose.result.Resource;
import dev.bottlenose.result.Verdict;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A change that would test a verdict, with the factor on throughput that the verdict predicts for it.
 *
 * @param suspect as a {@link Trial} records it
 */
public record Intervention(String suspect, String change, Conditions conditions, double predicted) {
    /** The share of its capacity that a tightened suspect keeps. One with real slack of a fifth fails the test. */
    private static final double KEPT = 0.6;

    private static final double MORE_LOAD = 1.5;

    /** The experiment for a cell, unless the run already holds one, or its suspect is out of the harness's reach. */
    public static Optional<Intervention> toTest(Measured measured, int cell) {
        Facts facts = measured.facts(cell);
        Verdict verdict = new Verdicts(measured).of(cell);
        Conditions conditions = facts.conditions();
        Resource resource = verdict.resource();
        if (verdict.experiment() != null || facts.windows().isEmpty() || facts.throughput() == 0) {
            return Optional.empty();
        }
        String suspect = Verdicts.suspect(verdict.component(), resource);
        return switch (verdict.component()) {
            case FORWARDER, NETWORK, UNKNOWN ->
                conditions.route().equals(Route.HOST)
                                || !measured.baselines(cell).isEmpty()
                        ? Optional.empty()
                        : Optional.of(new Intervention(
                                Trial.PATH,
                                Verdicts.without(conditions.route(), Route.HOST),
                                conditions.withRoute(Route.HOST),
                                PathBlame.predictedGain(facts)));
            case MACHINE -> Optional.empty();
            case APP, DATABASE, LOAD ->
                switch (requireNonNull(resource)) {
                    case QUOTA, CPU, THREAD, GC ->
                        onCpuTime(
                                facts, suspect, Role.valueOf(verdict.component().name()));
                    case RATE ->
                        Optional.of(moreLoad(
                                facts,
                                suspect,
                                "half as high a rate again",
                                conditions.connections(),
                                MORE_LOAD * requireNonNull(conditions.rate())));
                    case CONCURRENCY ->
                        Optional.of(moreLoad(
                                facts,
                                suspect,
                                "twice the connections",
                                2 * conditions.connections(),
                                conditions.rate()));
                    case POOL -> longerHold(facts, suspect);
                    case WAIT, LOCK, DISK, DELAY, MEMORY -> Optional.empty();
                };
        };
    }

    /** Raises a quota that we set; takes part of any other capacity away. Other people's processes are left alone. */
    private static Optional<Intervention> onCpuTime(Facts facts, String suspect, Role role) {
        List<Capacity> capacities = Capacities.of(facts);
        return capacities.stream()
                .filter(capacity -> capacity.role() == role && capacity.saturated() && !facts.isForeign(role))
                .findFirst()
                .map(capacity -> {
                    Conditions conditions = facts.conditions();
                    if (capacity.bound().resource() == Resource.QUOTA
                            && conditions.quota().containsKey(role)) {
                        double next = capacities.stream()
                                .filter(other -> !other.equals(capacity))
                                .mapToDouble(other -> other.bound().utilisation())
                                .max()
                                .orElse(0);
                        return new Intervention(
                                suspect,
                                facts.name(role) + "'s quota doubled",
                                conditions.withQuota(role, 2 * capacity.cores()),
                                Math.min(2, 1 / next));
                    }
                    double cores = Math.max(0.01, Math.round(100 * KEPT * capacity.cores()) / 100.0);
                    return new Intervention(
                            suspect,
                            say("%s held to %s CPUs", facts.name(role), plain(cores)),
                            conditions.withQuota(role, cores),
                            cores / requireNonNull(facts.cores(role)));
                })
                .filter(intervention -> Math.abs(Math.log(intervention.predicted())) >= Math.log(Contrast.MATERIAL));
    }

    private static Intervention moreLoad(
            Facts facts, String suspect, String change, int connections, @Nullable Double rate) {
        double more = connections > facts.conditions().connections() ? 2 : MORE_LOAD;
        double headroom = Capacities.of(facts).stream()
                .mapToDouble(capacity -> 1 / capacity.bound().utilisation())
                .min()
                .orElse(more);
        return new Intervention(
                suspect, change, facts.conditions().withLoad(connections, rate), Math.min(more, headroom));
    }

    /** A running pool cannot be resized from outside, but its hold time can be stretched on the path. */
    private static Optional<Intervention> longerHold(Facts facts, String suspect) {
        double trips = RoundTrips.perRequest(facts);
        return FullPool.pool(facts)
                .filter(_ -> trips > 0 && !facts.isPathBeforeApp())
                .map(pool -> {
                    long added = Math.round(1e6 * pool.inUse() / facts.throughput() * (1 / KEPT - 1) / trips);
                    Route route = facts.conditions().route();
                    Route slower = new Route(route.network(), route.firewallRules(), route.delayMicros() + added);
                    return new Intervention(
                            suspect,
                            "each round trip " + Words.micros((double) added) + " longer",
                            facts.conditions().withRoute(slower),
                            KEPT);
                });
    }
}
