package dev.bottlenose.junit;

import static java.util.stream.Collectors.joining;

import dev.bottlenose.report.Names;
import dev.bottlenose.result.Cell;
import dev.bottlenose.result.Comparison;
import dev.bottlenose.result.Component;
import dev.bottlenose.result.Resource;
import dev.bottlenose.result.Result;
import dev.bottlenose.result.Verdict;
import java.util.stream.Stream;
import org.assertj.core.api.AbstractAssert;

/** AssertJ assertions on a result. A failure says what was found instead, with its evidence. */
public final class ResultAssertions {
    private ResultAssertions() {}

    public static ResultAssert assertThat(Result result) {
        return new ResultAssert(result);
    }

    public static CellAssert assertThat(Cell cell) {
        return new CellAssert(cell);
    }

    public static ComparisonAssert assertThat(Comparison comparison) {
        return new ComparisonAssert(comparison);
    }

    /** Assertions on a whole run. */
    public static final class ResultAssert extends AbstractAssert<ResultAssert, Result> {
        private ResultAssert(Result result) {
            super(result, ResultAssert.class);
        }

        /** The run reached its end, and no cell has a problem. */
        public ResultAssert hasNoProblems() {
            if (actual.hasProblems()) {
                Names names = new Names(actual);
                Stream<String> problems = actual.cells().stream()
                        .flatMap(cell -> cell.problems().stream()
                                .map(problem -> names.of(cell) + ", " + problem.kind() + ": " + problem.detail()));
                throw failure(
                        "The result cannot be trusted:%n%s",
                        Stream.concat(Stream.ofNullable(actual.failure()), problems)
                                .collect(joining("\n")));
            }
            return this;
        }
    }

    /** Assertions on one cell. */
    public static final class CellAssert extends AbstractAssert<CellAssert, Cell> {
        private CellAssert(Cell cell) {
            super(cell, CellAssert.class);
        }

        public CellAssert isLimitedBy(Component component) {
            return expect(actual.verdict().component() == component, "limited by " + component);
        }

        public CellAssert isLimitedBy(Component component, Resource resource) {
            return expect(
                    actual.verdict().component() == component
                            && actual.verdict().resource() == resource,
                    "limited by " + component + "/" + resource);
        }

        /** An experiment bore the verdict out. */
        public CellAssert isConfirmed() {
            return expect(actual.verdict().confirmed(), "confirmed");
        }

        private CellAssert expect(boolean holds, String expected) {
            Verdict verdict = actual.verdict();
            if (!holds) {
                throw failure(
                        "Expected %s on %s to be %s, but its verdict is %s/%s: %s%n%s",
                        actual.app(),
                        actual.label(),
                        expected,
                        verdict.component(),
                        String.valueOf(verdict.resource()),
                        verdict.summary(),
                        String.join("\n", verdict.evidence()));
            }
            return this;
        }
    }

    /** Assertions on a comparison of two apps. */
    public static final class ComparisonAssert extends AbstractAssert<ComparisonAssert, Comparison> {
        private ComparisonAssert(Comparison comparison) {
            super(comparison, ComparisonAssert.class);
        }

        /** The apps themselves set both numbers, and neither has a problem. */
        public ComparisonAssert isFair() {
            if (!actual.fair()) {
                throw failure("Expected a fair comparison, but %s.", String.valueOf(actual.unfairBecause()));
            }
            return this;
        }
    }
}
