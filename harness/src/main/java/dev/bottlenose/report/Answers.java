package dev.bottlenose.report;

import dev.bottlenose.result.Cell;
import dev.bottlenose.result.Comparison;
import dev.bottlenose.result.Result;
import dev.bottlenose.result.SloResult;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** What the run was for: starts, objectives and comparisons, or without any, the best that each workload reached. */
final class Answers {
    private Answers() {}

    static List<Finding> of(Result result, Names names) {
        List<Finding> answers = new ArrayList<>(new FootprintTables(result).answers());
        result.slos().forEach(slo -> answers.add(objective(slo)));
        result.comparisons().stream()
                .filter(comparison -> isWorthSaying(comparison, result))
                .map(comparison -> ComparisonSentence.of(comparison, result, names))
                .sorted(Comparator.comparing(Finding::tone))
                .forEach(answers::add);
        if (answers.isEmpty()) {
            CellTables.grouped(result.cells(), names::app)
                    .values()
                    .forEach(cells -> cells.stream()
                            .filter(cell -> cell.throughput() != null)
                            .max(Comparator.comparingDouble(Answers::throughput))
                            .ifPresent(best -> answers.add(reached(best, cells.size(), names))));
        }
        result.cells().stream()
                .filter(cell -> cell.isWatched())
                .forEach(cell -> answers.add(new Finding(
                        Finding.Tone.NEUTRAL,
                        cell.verdict().component().toString(),
                        Names.sentence("Verdict on " + cell.app() + ", " + Names.verdict(cell.verdict())) + " "
                                + String.join(" ", cell.verdict().evidence()))));
        return answers;
    }

    /** Of more than three apps, each is held only against the next slower one. result.json has every pair. */
    private static boolean isWorthSaying(Comparison comparison, Result result) {
        double a = throughput(result.cells().get(comparison.a()));
        double b = throughput(result.cells().get(comparison.b()));
        List<Double> others = result.comparisons().stream()
                .filter(other -> other.a() == comparison.a() || other.b() == comparison.a())
                .map(other -> throughput(result.cells().get(other.a() + other.b() - comparison.a())))
                .toList();
        return others.size() < 3
                || others.stream().noneMatch(other -> other > Math.min(a, b) && other < Math.max(a, b));
    }

    static double throughput(Cell cell) {
        return cell.throughput() == null ? 0 : cell.throughput().value();
    }

    private static Finding reached(Cell cell, int among, Names names) {
        return new Finding(
                cell.problems().isEmpty() ? Finding.Tone.NEUTRAL : Finding.Tone.WARNING,
                Figures.whole(throughput(cell)),
                names.of(cell) + " served " + Figures.throughput(cell.throughput()) + " requests a second"
                        + (among > 1 ? ", the most of its " + among + " cells" : "")
                        + Names.sentence(". Limited by " + Names.verdict(cell.verdict())));
    }

    private static Finding objective(SloResult slo) {
        String who = slo.app() + (slo.label().isBlank() ? "" : " on " + slo.label()) + " (" + slo.workload() + ")";
        String rate = Figures.whole(slo.rate());
        return slo.rate() == null
                ? new Finding(Finding.Tone.WARNING, "missed", who + " met " + slo.objective() + " at no rate tried.")
                : new Finding(
                        Finding.Tone.GOOD, rate, who + " meets " + slo.objective() + " up to " + rate + " req/s.");
    }
}
