package dev.bottlenose.experiment;

import dev.bottlenose.evidence.Conditions;
import dev.bottlenose.evidence.Route;
import dev.bottlenose.evidence.Window.Purpose;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Random;

/** The measured windows of one launch: short, and in seeded random order, so that the machine's drift cancels. */
final class Rounds {
    private static final Duration USUAL_WINDOW = Duration.ofSeconds(2);
    private static final Duration SHORTEST_WINDOW = Duration.ofMillis(500);

    /** A window must hold this many of a connection's requests, or its edges would weigh on the count. */
    private static final int LATENCIES_PER_WINDOW = 10;

    /** The fewest pairs that can test a verdict. With several routes it is also the most, as each change takes seconds. */
    private static final int FEWEST_ROUNDS = 3;

    private Rounds() {}

    static void measure(Bench bench, Fleet fleet) {
        List<Conditions> cells = bench.cells();
        Duration total = bench.plan().schedule().duration();
        int windows = windows(
                total,
                cells.stream()
                        .map(bench.meter()::latency)
                        .max(Comparator.naturalOrder())
                        .orElseThrow());
        Random random = new Random(bench.plan().schedule().seed() * 1000 + fleet.number());
        List<Route> routes =
                new ArrayList<>(cells.stream().map(Conditions::route).distinct().toList());
        int rounds = routes.size() == 1 ? windows : Math.min(windows, FEWEST_ROUNDS);
        for (int round = 0; round < rounds; round++) {
            // Each round begins where the last one ended: that saves a change, and with two routes it balances their
            // order.
            Collections.shuffle(routes, random);
            routes.sort(
                    Comparator.comparing(route -> !route.equals(bench.stage().route())));
            for (Route route : routes) {
                List<Conditions> here = new ArrayList<>(cells.stream()
                        .filter(cell -> cell.route().equals(route))
                        .toList());
                // Every app reconnects before any is measured, so that none does so in another's window.
                here.forEach(fleet::on);
                for (int pass = round * windows / rounds; pass < (round + 1) * windows / rounds; pass++) {
                    Collections.shuffle(here, random);
                    for (Conditions cell : here) {
                        fleet.record(Purpose.MEASURE, cell, round, total.dividedBy(windows));
                    }
                }
            }
        }
    }

    /** Into how many windows a cell's measured time is cut. */
    static int windows(Duration total, Duration latency) {
        long wanted = Math.max(FEWEST_ROUNDS, total.dividedBy(USUAL_WINDOW));
        Duration shortest = Collections.max(List.of(SHORTEST_WINDOW, latency.multipliedBy(LATENCIES_PER_WINDOW)));
        return Math.clamp(total.dividedBy(shortest), 1, (int) wanted);
    }

    /** The length of a window outside the measurement. */
    static Duration length(Bench bench, Conditions cell) {
        Duration total = bench.plan().schedule().duration();
        return total.dividedBy(windows(total, bench.meter().latency(cell)));
    }
}
