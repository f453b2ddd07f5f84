package dev.bottlenose.diagnosis;

import dev.bottlenose.evidence.Trial;
import dev.bottlenose.evidence.Window;
import dev.bottlenose.result.Estimate;
import dev.bottlenose.result.Verdict;
import dev.bottlenose.result.Verdict.Outcome;
import dev.bottlenose.stats.LogSample;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The same running app with and without a change, as pairs of windows that lie close in time. Both sides share a
 * launch, so launch-to-launch variance cancels and the pairs are the sample. This tests verdicts; it is never a figure.
 *
 * @param baseline the cell that has the change, if it is one of the run's own
 */
record Contrast(
        String change,
        double predicted,
        Estimate measured,
        @Nullable Integer baseline) {
    /** A smaller gain shows that the suspect has a cost, not that it is the limit. */
    static final double MATERIAL = 1.1;

    static Optional<Contrast> of(String change, double predicted, List<Window> control, List<Window> changed) {
        return LogSample.ofRatios(byRound(changed), byRound(control))
                .map(ratios -> new Contrast(change, predicted, ratios.estimate(), null));
    }

    static Optional<Contrast> of(Trial trial) {
        return of(trial.change(), trial.predicted(), trial.control(), trial.changed());
    }

    Contrast against(int cell) {
        return new Contrast(change, predicted, measured, cell);
    }

    private static Map<String, Double> byRound(List<Window> windows) {
        return windows.isEmpty()
                ? Map.of()
                : new Facts(windows.getFirst().conditions(), windows)
                        .by(window -> window.launch() + "/" + window.round(), Facts::throughput);
    }

    /**
     * Relief must bring a material gain; it may fall short of the prediction, since the next limit can be one that was
     * out of sight. Tightening must bring at least half of the predicted loss.
     */
    Outcome outcome() {
        Double low = measured.low();
        Double high = measured.high();
        if (low == null || high == null) {
            return Outcome.INCONCLUSIVE;
        }
        if (predicted >= 1) {
            if (low > 1 && measured.value() >= MATERIAL) {
                return Outcome.CONFIRMED;
            }
            return high < MATERIAL && predicted >= MATERIAL * MATERIAL ? Outcome.CONTRADICTED : Outcome.INCONCLUSIVE;
        }
        double needed = Math.sqrt(predicted);
        if (high < 1 && measured.value() <= needed) {
            return Outcome.CONFIRMED;
        }
        return low > needed ? Outcome.CONTRADICTED : Outcome.INCONCLUSIVE;
    }

    Verdict.Experiment report() {
        return new Verdict.Experiment(change, predicted, measured, outcome(), baseline);
    }
}
