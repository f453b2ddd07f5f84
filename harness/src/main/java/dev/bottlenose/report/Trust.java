package dev.bottlenose.report;

import dev.bottlenose.result.Cell;
import dev.bottlenose.result.Comparison;
import dev.bottlenose.result.Problem;
import dev.bottlenose.result.Result;
import dev.bottlenose.result.Verdict;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.IntSummaryStatistics;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** The reasons to believe a result, or not to: the worst first. */
final class Trust {
    private Trust() {}

    static List<Finding> of(Result result, Names names) {
        List<Finding> findings = new ArrayList<>(problems(result, names));
        for (Cell cell : result.cells()) {
            Verdict.Experiment experiment = cell.verdict().experiment();
            if (experiment != null && experiment.outcome() == Verdict.Outcome.CONTRADICTED) {
                findings.add(Finding.warning(Details.experiment(names.of(cell), experiment)));
            }
        }
        if (result.cells().stream().anyMatch(cell -> cell.isWatched())) {
            findings.add(
                    Finding.neutral(
                            "The load was someone else's, so throughput, latency and errors are unknown, and no experiment tested the verdict."));
        } else if (!result.cells().isEmpty()) {
            findings.add(precision(result));
        }
        result.notes().forEach(note -> findings.add(Finding.neutral("Note: " + note)));
        return findings;
    }

    private static List<Finding> problems(Result result, Names names) {
        Map<Problem, List<Cell>> problems = new LinkedHashMap<>();
        for (Cell cell : result.cells()) {
            cell.problems()
                    .forEach(problem -> problems.computeIfAbsent(problem, _ -> new ArrayList<>())
                            .add(cell));
        }
        return problems.entrySet().stream()
                .map(entry -> Finding.warning("Problem (" + entry.getKey().kind() + ") in " + names.of(entry.getValue())
                        + ": " + entry.getKey().detail()))
                .toList();
    }

    private static Finding precision(Result result) {
        IntSummaryStatistics launches =
                result.cells().stream().mapToInt(cell -> cell.launches().size()).summaryStatistics();
        if (launches.getMax() <= 1) {
            return Finding.warning("One launch gives no interval, so "
                    + (result.footprints().isEmpty() ? "these figures" : "the figures under load")
                    + " cannot show a difference." + " Use --launches 3 or more before quoting them.");
        }
        String text = "Intervals are 95%, over "
                + range(String.valueOf(launches.getMin()), String.valueOf(launches.getMax())) + " launches.";
        List<Comparison> fair =
                result.comparisons().stream().filter(Comparison::fair).toList();
        List<Comparison> judged = fair.isEmpty() ? result.comparisons() : fair;
        DoubleSummaryStatistics detectable = judged.stream()
                .map(Comparison::detectable)
                .filter(Objects::nonNull)
                .mapToDouble(Double::doubleValue)
                .summaryStatistics();
        if (detectable.getCount() > 0) {
            text += " The smallest difference that this run could detect is "
                    + range(Figures.percent(detectable.getMin()), Figures.percent(detectable.getMax())) + ".";
        }
        int needed = judged.stream()
                .map(Comparison::launchesForFivePercent)
                .filter(Objects::nonNull)
                .reduce(0, Math::max);
        if (needed > launches.getMin()) {
            text += " Detecting 5% would take " + needed + " launches.";
        }
        return Finding.neutral(text);
    }

    private static String range(String least, String most) {
        return least.equals(most) ? least : least + " to " + most;
    }
}
