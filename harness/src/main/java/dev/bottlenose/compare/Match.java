package dev.bottlenose.compare;

import dev.bottlenose.report.Figures;
import dev.bottlenose.result.Cell;
import dev.bottlenose.result.Estimate;
import dev.bottlenose.result.Result;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiPredicate;
import org.jspecify.annotations.Nullable;

/**
 * A cell of one run and its counterpart in another.
 *
 * @param ratio of throughput, after over before; null if either was not measured
 */
public record Match(Cell before, Cell after, @Nullable Estimate ratio) {
    /**
     * Pairs cells of the same app and workload: first those with equal conditions, then those that differ in ever more.
     * A cell with two equally good counterparts gets neither. Runs of one app each match whatever the apps are called.
     */
    static List<Match> all(Result before, Result after) {
        boolean anyApp = oneApp(before) && oneApp(after);
        List<Cell> left = new ArrayList<>(before.cells());
        List<Cell> right = new ArrayList<>(after.cells());
        List<Match> matches = new ArrayList<>();
        for (int allowed = 0; allowed <= Condition.values().length; allowed++) {
            int most = allowed;
            BiPredicate<Cell, Cell> alike = (a, b) -> a.workload().equals(b.workload())
                    && (anyApp || a.app().equals(b.app()))
                    && Condition.differing(a, b) <= most;
            for (Cell a : List.copyOf(left)) {
                List<Cell> candidates =
                        right.stream().filter(b -> alike.test(a, b)).limit(2).toList();
                if (candidates.size() != 1) {
                    continue;
                }
                Cell b = candidates.getFirst();
                if (left.stream().filter(rival -> alike.test(rival, b)).count() == 1) {
                    matches.add(new Match(
                            a, b, Welch.ratio(a.launches(), b.launches()).orElse(null)));
                    left.remove(a);
                    right.remove(b);
                }
            }
        }
        return matches;
    }

    private static boolean oneApp(Result result) {
        return result.cells().stream().map(Cell::app).distinct().count() == 1;
    }

    boolean moved() {
        return ratio != null && ratio.excludes(1);
    }

    /** The cell whose limit explains the gap. */
    Cell slower() {
        return ratio != null && ratio.value() > 1 ? before : after;
    }

    String change() {
        return ratio == null ? Figures.UNKNOWN : Figures.change(ratio);
    }

    String outcome() {
        if (ratio == null) {
            return "not measured";
        }
        if (ratio.low() == null) {
            return "one launch";
        }
        return !moved() ? "within the noise" : ratio.value() > 1 ? "faster" : "slower";
    }
}
