package dev.bottlenose.report;

import static java.util.stream.Collectors.joining;

import dev.bottlenose.evidence.Profile;
import dev.bottlenose.evidence.ProfileDifference;
import dev.bottlenose.result.Cell;
import dev.bottlenose.result.PathCost;
import dev.bottlenose.result.Result;
import dev.bottlenose.result.Verdict;
import dev.bottlenose.result.WarmUp;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Objects;

/** What a run measured beside its answer: path costs, experiments, frames that grew and time to peak. */
final class Details {

    private Details() {}

    static List<Finding> of(Result result, Names names) {
        List<String> details = new ArrayList<>();
        result.telemetryCosts().forEach(cost -> details.add(telemetry(cost, result, names)));
        boolean ranked = new PathRanking(result).isShown();
        CellTables.grouped(
                        result.pathCosts().stream()
                                .filter(cost -> !ranked
                                        || !cost.cause()
                                                .equals(result.cells()
                                                        .get(cost.cell())
                                                        .network()))
                                .toList(),
                        cost -> costHeading(cost, result, names))
                .forEach((heading, costs) -> details.add(
                        heading + costs.stream().map(cost -> cost(cost, result)).collect(joining("; ")) + "."));
        for (Cell cell : result.cells()) {
            Verdict.Experiment experiment = cell.verdict().experiment();
            if (experiment != null && experiment.outcome() != Verdict.Outcome.CONTRADICTED) {
                details.add(experiment(names.of(cell), experiment));
            }
        }
        result.profileDifferences().stream()
                .filter(difference -> !difference.grown().isEmpty())
                .forEach(difference -> details.add("Frames that grew " + between(difference, result, names) + ": "
                        + Figures.frames(difference.grown()) + "."));
        result.profileDifferences().stream()
                .filter(difference -> !difference.kernelAdded().isEmpty())
                .forEach(difference -> details.add("Kernel functions added " + between(difference, result, names) + ": "
                        + difference.kernelAdded().stream()
                                .map(frame -> frame.name() + " " + Figures.percent(frame.after()))
                                .collect(joining(", "))
                        + "."));
        result.profiles().stream()
                .map(Profile::kernelFramesHint)
                .filter(Objects::nonNull)
                .distinct()
                .forEach(hint -> details.add("The profiles have no kernel frames: " + hint));
        if (!result.warmUps().isEmpty()) {
            details.add(CellTables.grouped(result.warmUps(), WarmUp::app).values().stream()
                    .map(Details::timeToPeak)
                    .collect(joining("; ", "Time to peak: ", ".")));
        }
        return details.stream().map(Finding::neutral).toList();
    }

    private static String telemetry(PathCost cost, Result result, Names names) {
        Cell cell = result.cells().get(cost.cell());
        return "The cost of " + cost.cause() + " to " + names.of(result.cells().get(cost.baseline())) + ": throughput "
                + Figures.change(cost.ratio())
                + (cost.appCpuRatio() == null ? "" : ", CPU per request " + Figures.change(cost.appCpuRatio()))
                + (cell.spansPerRequest() == null
                        ? ""
                        : ", with " + Figures.number(cell.spansPerRequest()) + " spans a request")
                + ".";
    }

    private static String costHeading(PathCost cost, Result result, Names names) {
        return names.place(result.cells().get(cost.cell())) + ", the effect of " + cost.cause() + " on throughput: ";
    }

    private static String cost(PathCost cost, Result result) {
        boolean noise = cost.ratio().low() != null && !cost.ratio().excludes(1);
        return result.cells().get(cost.cell()).app() + " " + Figures.change(cost.ratio())
                + (noise ? ", within the noise" : "");
    }

    static String experiment(String cell, Verdict.Experiment experiment) {
        return "Experiment on " + cell + ", with " + experiment.change() + ": " + outcome(experiment);
    }

    static String outcome(Verdict.Experiment experiment) {
        return "predicted " + Figures.change(experiment.predicted()) + ", measured "
                + Figures.change(experiment.measured())
                + switch (experiment.outcome()) {
                    case CONFIRMED -> ". The verdict is confirmed.";
                    case INCONCLUSIVE -> ". That neither confirms nor contradicts the verdict.";
                    case CONTRADICTED -> ". That contradicts the verdict, which is withdrawn.";
                };
    }

    static String between(ProfileDifference difference, Result result, Names names) {
        return "from " + names.of(result.cells().get(difference.from())) + " to "
                + names.of(result.cells().get(difference.to()));
    }

    private static String timeToPeak(List<WarmUp> launches) {
        DoubleSummaryStatistics seconds = launches.stream()
                .map(WarmUp::secondsToPeak)
                .filter(Objects::nonNull)
                .mapToDouble(Double::doubleValue)
                .summaryStatistics();
        String app = launches.getFirst().app();
        if (seconds.getCount() == 0) {
            return app + " did not reach it while warming up";
        }
        long least = Math.round(seconds.getMin());
        long most = Math.round(seconds.getMax());
        long missed = launches.size() - seconds.getCount();
        return app + " " + (least == most ? "" : least + " to ") + most + " s"
                + (missed == 0 ? "" : " (not reached in " + missed + " of " + launches.size() + " launches)");
    }
}
