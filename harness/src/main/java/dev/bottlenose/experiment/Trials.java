package dev.bottlenose.experiment;

import dev.bottlenose.diagnosis.Intervention;
import dev.bottlenose.diagnosis.Measured;
import dev.bottlenose.evidence.Conditions;
import dev.bottlenose.evidence.Trial;
import dev.bottlenose.evidence.Window;
import dev.bottlenose.evidence.Window.Purpose;
import dev.bottlenose.rig.Quotas;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Tests verdicts by experiment: pairs of windows with and without a change to the suspect. */
final class Trials {
    /** Fixed beforehand, so that no experiment stops when it looks good. */
    private static final int PAIRS = 4;

    private Trials() {}

    static void run(Bench bench, Fleet fleet) {
        Measured measured = bench.measured();
        for (int cell : bench.cellsByRoute()) {
            Conditions control = bench.cells().get(cell);
            Intervention.toTest(measured, cell).ifPresent(change -> {
                Optional<String> obstacle =
                        change.conditions().quota().isEmpty() ? Optional.empty() : Quotas.unavailable();
                obstacle.ifPresentOrElse(
                        reason ->
                                bench.note("Some verdicts were not tested, because that takes a CPU quota. " + reason),
                        () -> bench.journal().add(trial(bench, fleet, cell, control, change)));
            });
        }
    }

    private static Trial trial(Bench bench, Fleet fleet, int cell, Conditions control, Intervention change) {
        List<Window> before = new ArrayList<>();
        List<Window> after = new ArrayList<>();
        Duration length = Rounds.length(bench, control);
        for (int pair = 0; pair < PAIRS; pair++) {
            // Turning the order round cancels a steady drift, and halves the changes of route.
            for (boolean changed : pair % 2 == 0 ? List.of(false, true) : List.of(true, false)) {
                (changed ? after : before)
                        .add(fleet.run(Purpose.INVESTIGATE, changed ? change.conditions() : control, pair, length));
            }
        }
        return new Trial(cell, change.suspect(), change.change(), change.predicted(), before, after);
    }
}
