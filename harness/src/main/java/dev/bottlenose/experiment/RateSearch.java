package dev.bottlenose.experiment;

import dev.bottlenose.diagnosis.Facts;
import dev.bottlenose.diagnosis.Measured;
import dev.bottlenose.diagnosis.RateMet;
import dev.bottlenose.evidence.Conditions;
import dev.bottlenose.evidence.Entry;
import dev.bottlenose.evidence.Window;
import dev.bottlenose.evidence.Window.Purpose;
import dev.bottlenose.scenario.Objective;
import java.util.List;
import java.util.stream.IntStream;

/** Finds each cell's highest rate that meets a latency objective, by halving between nothing and its capacity. */
final class RateSearch {
    /** Six halvings place the rate within 2% of capacity. */
    private static final int STEPS = 6;

    private static final int WINDOWS_PER_STEP = 2;

    private RateSearch() {}

    static void run(Bench bench, Fleet fleet, Objective objective) {
        Measured measured = bench.measured();
        for (int cell : bench.cellsByRoute()) {
            Conditions closed = bench.cells().get(cell);
            double met = 0;
            double missed = measured.facts(cell).throughput();
            for (int step = 0; step < STEPS && missed >= 2; step++) {
                double rate = Math.rint((met + missed) / 2);
                if (meets(bench, fleet, closed.withLoad(closed.connections(), rate), objective)) {
                    met = rate;
                } else {
                    missed = rate;
                }
            }
            bench.journal().add(new Entry.HighestRate(cell, objective.text(), met == 0 ? null : met));
        }
    }

    private static boolean meets(Bench bench, Fleet fleet, Conditions open, Objective objective) {
        List<Window> windows = IntStream.range(0, WINDOWS_PER_STEP)
                .mapToObj(round -> fleet.record(Purpose.INVESTIGATE, open, round, Rounds.length(bench, open)))
                .toList();
        Facts facts = new Facts(open, windows);
        return RateMet.in(facts)
                && windows.stream().allMatch(window -> window.traffic().errorCount() == 0)
                && facts.latency().getValueAtPercentile(objective.percentile())
                        <= objective.limit().toNanos() / 1000;
    }
}
