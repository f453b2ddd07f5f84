package dev.bottlenose.microbench;

import dev.bottlenose.microbench.jmh.Distribution;
import dev.bottlenose.result.Estimate;
import java.util.List;
import java.util.Objects;
import java.util.function.DoubleBinaryOperator;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.HdrHistogram.Histogram;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.util.ListStatistics;

/** The forks of one point, in the order of their rounds, and the estimates over them. Unknown is null. */
record Forks(List<Fork> rounds) {
    static final Forks NONE = new Forks(List.of());

    private static final double CONFIDENCE = 0.95;

    record Spread(double p50, double p90, double p99, double p999, double max) {}

    Forks and(Fork fork) {
        return new Forks(Stream.concat(rounds.stream(), Stream.of(fork)).toList());
    }

    @Nullable
    Estimate mean(ToDoubleFunction<Fork> figure) {
        return estimate(rounds.stream().mapToDouble(figure).toArray());
    }

    /** Paired by round, so that drift between rounds cancels. */
    @Nullable
    Estimate minus(Forks control, ToDoubleFunction<Fork> figure) {
        return paired(control, figure, (mine, theirs) -> mine - theirs);
    }

    @Nullable
    Estimate over(Forks other, ToDoubleFunction<Fork> figure) {
        return paired(other, figure, (mine, theirs) -> mine / theirs);
    }

    private @Nullable Estimate paired(Forks other, ToDoubleFunction<Fork> figure, DoubleBinaryOperator combine) {
        return estimate(IntStream.range(0, Math.min(rounds.size(), other.rounds.size()))
                .mapToDouble(i -> combine.applyAsDouble(
                        figure.applyAsDouble(rounds.get(i)), figure.applyAsDouble(other.rounds.get(i))))
                .toArray());
    }

    /** Of the merged histograms, in microseconds. */
    @Nullable
    Spread micros(Distribution distribution) {
        Histogram all = new Histogram(2);
        rounds.stream()
                .map(fork -> fork.histograms().get(distribution))
                .filter(Objects::nonNull)
                .forEach(all::add);
        return all.getTotalCount() == 0
                ? null
                : new Spread(at(all, 50), at(all, 90), at(all, 99), at(all, 99.9), at(all, 100));
    }

    private static double at(Histogram nanos, double percentile) {
        return nanos.getValueAtPercentile(percentile) / 1000.0;
    }

    /** JMH gives a t interval from three values on. */
    private static @Nullable Estimate estimate(double[] values) {
        ListStatistics statistics = new ListStatistics(values);
        double mean = statistics.getMean();
        if (!Double.isFinite(mean)) {
            return null;
        }
        double error = statistics.getMeanErrorAt(CONFIDENCE);
        return Double.isNaN(error) ? new Estimate(mean, null, null) : new Estimate(mean, mean - error, mean + error);
    }
}
