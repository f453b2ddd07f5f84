package dev.bottlenose.result;

import com.fasterxml.jackson.annotation.JsonValue;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * What limited a cell.
 *
 * @param resource null when the component is unknown
 * @param confirmed whether an experiment bore the verdict out
 * @param summary a few words for a table, such as {@code pasta's one thread is 99% busy}
 * @param evidence the numbers behind the verdict, one sentence each
 * @param fix what to do about it; for an unknown, what would decide it
 * @param runnerUp the tightest of the other bounds
 */
public record Verdict(
        Component component,
        @Nullable Resource resource,
        boolean confirmed,
        String summary,
        List<String> evidence,
        String fix,
        @Nullable Bound runnerUp,
        @Nullable Experiment experiment) {

    /**
     * A test of the verdict. Both changes are factors on throughput: 1.5 is half as much again.
     *
     * @param change what was changed, such as {@code the forwarder's quota lifted}
     * @param baseline the index of the cell that has the change, if it is one of the run's own
     */
    public record Experiment(
            String change,
            double predicted,
            Estimate measured,
            Outcome outcome,
            @Nullable Integer baseline) {}

    /** What an experiment showed. A contradicted verdict is withdrawn. */
    public enum Outcome {
        CONFIRMED,
        INCONCLUSIVE,
        CONTRADICTED;

        @JsonValue
        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT);
        }
    }
}
