package dev.bottlenose.report;

import dev.bottlenose.result.Bound;
import dev.bottlenose.result.Cell;
import dev.bottlenose.result.Component;
import dev.bottlenose.result.Result;
import dev.bottlenose.result.Verdict;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * One cell's verdict and all that stands behind it, as the page shows them. Text that does not apply is empty.
 *
 * @param open true for the first cell of each kind of verdict, so that a long run stays a short page
 */
record VerdictCard(
        String name,
        String limit,
        boolean byApp,
        String summary,
        boolean open,
        List<String> problems,
        List<String> evidence,
        String runnerUp,
        String experiment,
        String fix,
        List<Meter> meters,
        List<Html.Figure> figures) {

    /** A resource against its limit. */
    record Meter(String name, String reading, long percent, boolean limiting) {}

    static List<VerdictCard> all(Result result) {
        Names names = new Names(result);
        Set<String> seen = new HashSet<>();
        List<VerdictCard> cards = new ArrayList<>();
        for (Cell cell : result.cells()) {
            cards.add(of(cell, names.of(cell), seen.add(Names.limit(cell.verdict()))));
        }
        return cards;
    }

    private static VerdictCard of(Cell cell, String name, boolean open) {
        Verdict verdict = cell.verdict();
        Verdict.Experiment experiment = verdict.experiment();
        return new VerdictCard(
                name,
                Names.limit(verdict),
                verdict.component() == Component.APP,
                verdict.summary() + (verdict.confirmed() ? " (confirmed)" : ""),
                open,
                cell.problems().stream()
                        .map(problem -> problem.kind() + ": " + problem.detail())
                        .toList(),
                verdict.evidence(),
                verdict.runnerUp() == null ? "" : verdict.runnerUp().name() + ", " + reading(verdict.runnerUp()) + ".",
                experiment == null ? "" : "With " + experiment.change() + ": " + Details.outcome(experiment),
                verdict.fix(),
                cell.bounds().stream().map(bound -> meter(bound, verdict)).toList(),
                Html.Figure.all(Charts.cpuTimes(cell)));
    }

    private static Meter meter(Bound bound, Verdict verdict) {
        return new Meter(
                bound.name(),
                reading(bound),
                Math.clamp(Math.round(bound.utilisation() * 100), 0, 100),
                bound.component() == verdict.component() && bound.resource() == verdict.resource());
    }

    private static String reading(Bound bound) {
        return Figures.percent(bound.utilisation()) + " used"
                + (bound.ceiling() != null ? ", full at " + Figures.whole(bound.ceiling()) + " req/s" : "");
    }
}
