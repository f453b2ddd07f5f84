package dev.bottlenose.experiment;

import static java.util.Objects.requireNonNullElse;

import dev.bottlenose.diagnosis.Warmth;
import dev.bottlenose.evidence.Conditions;
import dev.bottlenose.evidence.Entry;
import dev.bottlenose.evidence.Route;
import dev.bottlenose.evidence.Window;
import dev.bottlenose.evidence.Window.Purpose;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * Warms apps until they are warm. Under full load on its own cores, an app leaves the JIT compiler a few percent of one.
 * So it first gets light load on all cores, with bursts that show the compiler the contended paths, and is pinned only
 * when the compiler has caught up. Apps take turns, and one's compiler works on while the other has the load.
 */
final class Warming {
    private static final Duration WINDOW = Duration.ofSeconds(1);
    private static final Duration BURST = Duration.ofMillis(500);
    private static final int LIGHT_CONNECTIONS = 2;
    private static final int TURNS_PER_BURST = 3;

    /** Cores that a compiler with nothing left but stragglers runs or queues for. */
    private static final double QUIET_COMPILER = 0.15;

    /** Pinned turns that must be flat, and quiet, together. */
    private static final int STEADY_TURNS = 4;

    /** Several times what the bundled apps need on two cores. */
    private static final int MOST_TURNS = 100;

    private final Bench bench;
    private final Fleet fleet;

    Warming(Bench bench, Fleet fleet) {
        this.bench = bench;
        this.fleet = fleet;
    }

    void warmAll() {
        List<Route> routes =
                bench.cells().stream().map(Conditions::route).distinct().toList();
        Route first = bench.stage().route();
        // Reconnecting runs code that is otherwise never seen, and would undo compilations in mid-measurement.
        warm(
                fleet.contestants(),
                routes.stream().filter(route -> !route.equals(first)).findFirst());
    }

    void warmAgain(Contestant contestant) {
        warm(List.of(contestant), Optional.empty());
    }

    private void warm(List<Contestant> contestants, Optional<Route> rehearsal) {
        Duration fixed = bench.plan().schedule().warmup();
        if (fixed != null) {
            contestants.forEach(contestant -> warmFor(contestant, fixed));
            return;
        }
        List<Learner> learners =
                new ArrayList<>(contestants.stream().map(Learner::new).toList());
        for (int turn = 0; !learners.isEmpty(); turn++) {
            if (turn == 1) {
                rehearsal.ifPresent(bench.stage()::take);
            }
            boolean outOfTime = turn == MOST_TURNS;
            learners.removeIf(learner -> {
                boolean settled = learner.takeTurn();
                if (settled || outOfTime) {
                    bench.journal()
                            .add(new Entry.Warmed(
                                    learner.contestant.app(), learner.contestant.poolSize(), fleet.number(), settled));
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
                        Collections.max(List.of(BURST, total.dividedBy((long) turns * loads.size()))));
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

    /** One app's way through the warm-up. */
    private final class Learner {
        private final Contestant contestant;
        private final List<List<Window>> pinnedTurns = new ArrayList<>();
        private boolean compiling = true;
        private int freeTurns;

        Learner(Contestant contestant) {
            this.contestant = contestant;
        }

        /** Whether the app is now warm. */
        boolean takeTurn() {
            List<Conditions> loads = heaviest(contestant);
            List<Window> windows = new ArrayList<>();
            if (compiling) {
                for (Conditions load : loads) {
                    if (freeTurns % TURNS_PER_BURST == 1) {
                        fleet.record(Purpose.WARM_FREE, load.withLoad(load.connections(), null), 0, BURST);
                    }
                    windows.add(fleet.record(
                            Purpose.WARM_FREE,
                            load.withLoad(Math.min(LIGHT_CONNECTIONS, load.connections()), null),
                            0,
                            WINDOW));
                }
                freeTurns++;
                compiling = !isQuiet(windows);
                return false;
            }
            loads.forEach(load -> windows.add(fleet.record(Purpose.WARM_PINNED, load, 0, WINDOW)));
            pinnedTurns.add(windows);
            compiling = Warmth.hasBacklog(windows);
            if (compiling || pinnedTurns.size() < STEADY_TURNS) {
                return false;
            }
            List<List<Window>> recent = pinnedTurns.subList(pinnedTurns.size() - STEADY_TURNS, pinnedTurns.size());
            return IntStream.range(0, loads.size())
                    .allMatch(load -> Warmth.isFlat(
                            recent.stream().map(turn -> turn.get(load)).toList()));
        }

        private static boolean isQuiet(List<Window> windows) {
            return requireNonNullElse(Warmth.compilerDemand(windows), 0.0) < QUIET_COMPILER;
        }
    }
}
