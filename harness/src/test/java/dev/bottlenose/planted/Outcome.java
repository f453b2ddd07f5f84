package dev.bottlenose.planted;

import static java.util.stream.Collectors.joining;

import dev.bottlenose.planted.Expectation.Defect;
import dev.bottlenose.planted.Expectation.Healthy;
import dev.bottlenose.planted.Expectation.Limit;
import dev.bottlenose.result.Cell;
import dev.bottlenose.result.Result;
import dev.bottlenose.result.Verdict;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * How one run of a case was judged.
 *
 * @param confirmed whether the expected verdict was given and confirmed, for every cell
 * @param alarm whether a control was said to have a problem
 * @param said the verdicts and problems that the harness gave
 */
record Outcome(boolean right, boolean confirmed, boolean wronglyConfirmed, boolean alarm, String said) {

    static Outcome of(Expectation expected, Result result) {
        List<Cell> cells = result.cells();
        List<Verdict> confirmed =
                cells.stream().map(Cell::verdict).filter(Verdict::confirmed).toList();
        Optional<Limit> limit = switch (expected) {
            case Limit only -> Optional.of(only);
            case Healthy healthy -> Optional.of(healthy.limit());
            case Defect _ -> Optional.empty();
        };
        boolean finished = result.failure() == null && !cells.isEmpty();
        boolean wronglyConfirmed = limit.isPresent() && !confirmed.stream().allMatch(limit.get()::is);
        return new Outcome(
                finished && cells.stream().allMatch(expected::isMetBy),
                finished && confirmed.size() == cells.size() && !wronglyConfirmed,
                wronglyConfirmed,
                expected instanceof Healthy && result.hasProblems(),
                finished ? cells.stream().map(Outcome::words).distinct().collect(joining(" and ")) : "the run failed");
    }

    /** A run that left no result counts as a miss. */
    static Outcome failed() {
        return new Outcome(false, false, false, false, "the run failed");
    }

    private static String words(Cell cell) {
        Verdict verdict = cell.verdict();
        String limit = verdict.component() + (verdict.resource() == null ? "" : "/" + verdict.resource());
        return Stream.concat(
                        Stream.of(limit),
                        cell.problems().stream().map(problem -> problem.kind().toString()))
                .distinct()
                .collect(joining(" + "));
    }
}
