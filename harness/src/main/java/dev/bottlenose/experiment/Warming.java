package dev.bottlenose.experiment;

import static java.util.Objects.requireNonNullElse;

import dev.bottlenose.evidence.Conditions;
import dev.bottlenose.evidence.Contestant;
import dev.bottlenose.evidence.Entry;
import dev.bottlenose.evidence.Route;
import dev.bottlenose.evidence.Window.Purpose;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;

/**
 * Warms apps until they are warm. Under full load on its own cores, an app leaves the JIT compiler a few percent of one.
 * So it first gets light load on all cores, with bursts that show the compiler the contended paths, and is pinned only
 * when the compiler has caught up. Apps take turns, and each {@link Learner} decides what load it needs next.
 */
final class Warming {
    private static final Duration WINDOW = Duration.ofSeconds(1);
    /** Several times what the bundled apps need on two cores. */
    private static final int MOST_TURNS = 150;

    private final Bench bench;
    private final Fleet fleet;

    Warming(Bench bench, Fleet fleet) {
        this.bench = bench;
        this.fleet = fleet;
    }

    void warmAll() {
        Route first = bench.stage().route();
        Route other = bench.cells().stream()
                .map(Conditions::route)
                .filter(route -> !route.equals(first))
                .findFirst()
                .orElse(first);
        warm(fleet.contestants(), other);
    }

    void warmAgain(Contestant contestant) {
        warm(List.of(contestant), bench.stage().route());
    }

    /** Reconnecting runs code that is otherwise never seen, and would undo compilations in mid-measurement. So it is rehearsed. */
    private void warm(List<Contestant> contestants, Route rehearsal) {
        List<Learner> learners = new ArrayList<>();
        for (Contestant contestant : contestants) {
            bench.plan()
                    .warmup(bench.app(contestant))
                    .ifPresentOrElse(
                            fixed -> warmFor(contestant, fixed),
                            () -> learners.add(new Learner(
                                    fleet, contestant, bench.stage().allCpus().size())));
        }
        boolean rehearsed = false;
        for (int turn = 0; !learners.isEmpty(); turn++) {
            if (!rehearsed && learners.stream().anyMatch(Learner::hasCompiledAWorkload)) {
                bench.stage().take(rehearsal);
                rehearsed = true;
            }
            boolean outOfTime = turn == MOST_TURNS;
            learners.removeIf(learner -> {
                boolean settled = learner.takeTurn(heaviest(learner.contestant()));
                if (settled || outOfTime) {
                    bench.journal()
                            .add(new Entry.Warmed(
                                    learner.contestant().app(),
                                    learner.contestant().poolSize(),
                                    learner.contestant().telemetry(),
                                    fleet.number(),
                                    settled));
                }
                return settled || outOfTime;
            });
        }
    }

    /** The usual way: full load on the pinned cores, one app after the other. */
    private void warmFor(Contestant contestant, Duration total) {
        List<Conditions> loads = heaviest(contestant);
        int turns = Math.clamp(total.dividedBy(WINDOW.multipliedBy(loads.size())), 1, 30);
        for (int turn = 0; turn < turns && !total.isZero(); turn++) {
            for (Conditions load : loads) {
                fleet.record(
                        Purpose.WARM_PINNED,
                        load,
                        turn,
                        Collections.max(List.of(WINDOW.dividedBy(2), total.dividedBy((long) turns * loads.size()))));
            }
        }
    }

    /** For each workload, the cell with the most load, on the current route. */
    private List<Conditions> heaviest(Contestant contestant) {
        Route route = bench.stage().route();
        Comparator<Conditions> byLoad = Comparator.comparing(
                        (Conditions cell) -> cell.route().equals(route))
                .thenComparing(Conditions::connections)
                .thenComparing(cell -> requireNonNullElse(cell.rate(), 0.0));
        List<Conditions> own = bench.cells().stream()
                .filter(cell -> Contestant.of(cell).equals(contestant))
                .toList();
        return bench.plan().workloads().stream()
                .map(workload -> own.stream()
                        .filter(cell -> cell.workload().equals(workload.name()))
                        .max(byLoad)
                        .orElseThrow()
                        .withRoute(route))
                .toList();
    }
}
