package dev.bottlenose.report;

import dev.bottlenose.result.Result;
import java.util.List;

/**
 * The sentences of a result, written once for every format.
 *
 * @param answers who is faster and by how much
 * @param trust whether to believe it
 * @param fixes what to do next
 * @param details what else was measured
 * @param paths which network path to choose
 */
record Findings(
        List<Finding> answers, List<Finding> trust, List<Finding> fixes, List<Finding> details, List<Finding> paths) {
    static Findings of(Result result) {
        Names names = new Names(result);
        return new Findings(
                Answers.of(result, names),
                Trust.of(result, names),
                Fixes.of(result, names),
                Details.of(result, names),
                new PathRanking(result).advice());
    }
}
