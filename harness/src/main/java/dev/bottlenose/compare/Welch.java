package dev.bottlenose.compare;

import dev.bottlenose.result.Estimate;
import java.util.List;
import java.util.Optional;
import org.apache.commons.statistics.descriptive.Mean;
import org.apache.commons.statistics.descriptive.Variance;
import org.apache.commons.statistics.distribution.TDistribution;
import org.apache.commons.statistics.inference.TTest;

/** The ratio of two runs' throughputs. Their launches are not paired, and their machines need not be equally noisy. */
final class Welch {
    private static final double UPPER_TAIL_OF_95_PERCENT = 0.975;

    private Welch() {}

    /** After over before, as geometric means. Empty if either has no launch, or one that served nothing. */
    static Optional<Estimate> ratio(List<Double> before, List<Double> after) {
        if (!measured(before) || !measured(after)) {
            return Optional.empty();
        }
        double[] x = logarithms(before);
        double[] y = logarithms(after);
        double difference = Mean.of(y).getAsDouble() - Mean.of(x).getAsDouble();
        if (x.length < 2 || y.length < 2) {
            return Optional.of(new Estimate(Math.exp(difference), null, null));
        }
        double error = Math.sqrt(
                Variance.of(x).getAsDouble() / x.length + Variance.of(y).getAsDouble() / y.length);
        double margin = error == 0
                ? 0
                : error
                        * TDistribution.of(TTest.withDefaults().test(x, y).getDegreesOfFreedom())
                                .inverseCumulativeProbability(UPPER_TAIL_OF_95_PERCENT);
        return Optional.of(
                new Estimate(Math.exp(difference), Math.exp(difference - margin), Math.exp(difference + margin)));
    }

    private static boolean measured(List<Double> launches) {
        return !launches.isEmpty() && launches.stream().allMatch(value -> value > 0 && Double.isFinite(value));
    }

    private static double[] logarithms(List<Double> launches) {
        return launches.stream().mapToDouble(Math::log).toArray();
    }
}
