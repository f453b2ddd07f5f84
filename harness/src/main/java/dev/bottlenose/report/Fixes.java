package dev.bottlenose.report;

import dev.bottlenose.result.Cell;
import dev.bottlenose.result.Component;
import dev.bottlenose.result.Estimate;
import dev.bottlenose.result.Result;
import dev.bottlenose.result.Verdict;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** Each distinct fix once. Those that would make a comparison fair come before those for the apps themselves. */
final class Fixes {
    /** A sweep measures a gain at every point; the largest for each app makes the case. */
    private static final int MOST_GAINS = 4;

    private Fixes() {}

    static List<Finding> of(Result result, Names names) {
        List<Cell> cells = result.cells().stream()
                .filter(cell -> !cell.verdict().fix().isBlank())
                .toList();
        return CellTables.grouped(cells, cell -> cell.verdict().fix()).values().stream()
                .sorted(Comparator.comparing(same -> same.getFirst().verdict().component() == Component.APP))
                .map(same -> fix(same, result, names))
                .toList();
    }

    private static Finding fix(List<Cell> cells, Result result, Names names) {
        Set<String> told = new HashSet<>();
        String gains = cells.stream()
                .flatMap(cell -> gain(cell, result, names).stream())
                .sorted(Comparator.comparingDouble(gain -> -gain.factor().value()))
                .filter(gain -> told.add(gain.app()))
                .limit(MOST_GAINS)
                .map(gain -> Figures.change(gain.factor()) + " for " + gain.how())
                .collect(Collectors.joining("; "));
        return Finding.neutral("Fix for " + names.of(cells) + ": "
                + Names.sentence(cells.getFirst().verdict().fix())
                + (gains.isEmpty() ? "" : " Measured gain: " + gains + "."));
    }

    /** Where the verdict rests on a pair of cells, the gain is theirs, with its interval over launches. Otherwise it is the trial's. */
    private static Optional<Gain> gain(Cell cell, Result result, Names names) {
        Verdict.Experiment experiment = cell.verdict().experiment();
        if (experiment == null) {
            return Optional.empty();
        }
        String who = cell.app() + names.qualifier(cell);
        Integer baseline = experiment.baseline();
        Optional<Gain> gain = baseline == null
                ? Optional.of(new Gain(experiment.measured(), names.app(cell), who + " with " + experiment.change()))
                        .filter(_ -> experiment.outcome() == Verdict.Outcome.CONFIRMED)
                : result.pathCosts().stream()
                        .filter(cost -> cost.baseline() == baseline
                                && result.cells().get(cost.cell()).equals(cell))
                        .findFirst()
                        .map(cost -> new Gain(
                                Figures.inverse(cost.ratio()), names.app(cell), who + " without " + cost.cause()));
        return gain.filter(Gain::shown);
    }

    private record Gain(Estimate factor, String app, String how) {
        boolean shown() {
            return factor.value() > 1 && (factor.low() == null || factor.excludes(1));
        }
    }
}
