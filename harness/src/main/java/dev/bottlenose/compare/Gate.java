package dev.bottlenose.compare;

import dev.bottlenose.report.Figures;
import dev.bottlenose.result.Cell;
import dev.bottlenose.result.Estimate;
import dev.bottlenose.result.Resource;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The decision of {@code --fail-if-slower}, with a sentence for each reason. */
public record Gate(Outcome outcome, List<String> reasons) {
    /** What a gate can decide. */
    public enum Outcome {
        PASSED,
        FAILED,
        CANNOT_JUDGE
    }

    /**
     * Fails when the whole interval of some cell lies beyond the tolerance.
     *
     * @param tolerance the share of throughput that may be lost, 0.05 for 5%
     */
    public static Gate of(Difference difference, double tolerance) {
        List<String> slower = new ArrayList<>();
        List<String> unjudged = new ArrayList<>();
        double worstCase = 1;
        for (Match match : difference.matches()) {
            Estimate ratio = match.ratio();
            String name = difference.name(match);
            Optional<String> obstacle = obstacle(match);
            if (obstacle.isPresent()) {
                unjudged.add(name + ": " + obstacle.get());
            } else if (ratio == null || ratio.low() == null || ratio.high() == null) {
                unjudged.add(name + ": there is no interval. Measure at least two launches in both runs.");
            } else if (ratio.high() < 1 - tolerance) {
                slower.add("Gate failed: " + name + " changed by " + match.change() + ", and may lose only "
                        + Figures.percent(tolerance) + ".");
            } else {
                worstCase = Math.min(worstCase, ratio.low());
            }
        }
        difference.lost().forEach(cell -> unjudged.add(cell + ": run B has no counterpart of it."));
        if (difference.before().failure() != null || difference.after().failure() != null) {
            unjudged.add("a run that ended early.");
        } else if (difference.before().cells().isEmpty()) {
            unjudged.add("a run without cells.");
        }
        List<String> reasons = new ArrayList<>(slower);
        unjudged.forEach(reason -> reasons.add("The gate cannot judge " + reason));
        if (reasons.isEmpty()) {
            return new Gate(Outcome.PASSED, List.of(passed(tolerance, 1 - worstCase)));
        }
        return new Gate(slower.isEmpty() ? Outcome.CANNOT_JUDGE : Outcome.FAILED, reasons);
    }

    private static Optional<String> obstacle(Match match) {
        for (Cell cell : List.of(match.before(), match.after())) {
            if (!cell.problems().isEmpty()) {
                return Optional.of("it has a problem (" + Causes.problems(cell) + ").");
            }
        }
        return match.after().verdict().resource() == Resource.RATE
                ? Optional.of("its throughput is the offered rate, whatever the app's speed. Gate a closed loop.")
                : Optional.empty();
    }

    private static String passed(double tolerance, double possibleLoss) {
        String passed = "Gate passed: no cell is shown to be more than " + Figures.percent(tolerance) + " slower.";
        return possibleLoss <= tolerance
                ? passed
                : passed + " The noise could hide a loss of up to " + Figures.percent(possibleLoss)
                        + "; more launches would narrow that.";
    }
}
