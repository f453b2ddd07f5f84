package dev.bottlenose.planted;

import dev.bottlenose.result.Cell;
import dev.bottlenose.result.Component;
import dev.bottlenose.result.Problem;
import dev.bottlenose.result.Resource;
import dev.bottlenose.result.Verdict;

/** What must be said of a cell. It follows from what a case creates, and never from what the rules make of it. */
sealed interface Expectation {
    boolean isMetBy(Cell cell);

    String words();

    /** This verdict. */
    record Limit(Component component, Resource resource) implements Expectation {
        @Override
        public boolean isMetBy(Cell cell) {
            return is(cell.verdict());
        }

        boolean is(Verdict verdict) {
            return verdict.component() == component && verdict.resource() == resource;
        }

        @Override
        public String words() {
            return component + "/" + resource;
        }
    }

    /** This verdict, and no problem at all. */
    record Healthy(Limit limit) implements Expectation {
        @Override
        public boolean isMetBy(Cell cell) {
            return limit.isMetBy(cell) && cell.problems().isEmpty();
        }

        @Override
        public String words() {
            return limit.words() + ", no problem";
        }
    }

    /** This problem, whatever the verdict. */
    record Defect(Problem.Kind kind) implements Expectation {
        @Override
        public boolean isMetBy(Cell cell) {
            return cell.problems().stream().anyMatch(problem -> problem.kind() == kind);
        }

        @Override
        public String words() {
            return kind.toString();
        }
    }
}
