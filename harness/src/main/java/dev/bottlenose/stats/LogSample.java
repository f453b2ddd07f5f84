package dev.bottlenose.stats;

import static java.util.Objects.requireNonNullElse;

import dev.bottlenose.result.Estimate;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.apache.commons.statistics.descriptive.Mean;
import org.apache.commons.statistics.descriptive.StandardDeviation;
import org.apache.commons.statistics.distribution.TDistribution;
import org.jspecify.annotations.Nullable;

/** Independent positive values, such as one throughput or one ratio for each launch, treated on a log scale. */
public final class LogSample {
    private static final double UPPER_TAIL = 0.975;
    private static final int MOST_LAUNCHES = 10_000;

    private final int size;
    private final double mean;
    private final double deviation;

    public LogSample(Collection<Double> values) {
        double[] logs = values.stream().mapToDouble(Math::log).toArray();
        size = logs.length;
        mean = Mean.of(logs).getAsDouble();
        deviation = StandardDeviation.of(logs).getAsDouble();
    }

    /** The ratios of the values that share a key, or nothing if no key has two positive values. */
    public static <K> Optional<LogSample> ofRatios(Map<K, Double> numerators, Map<K, Double> denominators) {
        List<Double> ratios = new ArrayList<>();
        numerators.forEach((key, above) -> {
            Double below = denominators.get(key);
            if (below != null && below > 0 && above > 0) {
                ratios.add(above / below);
            }
        });
        return ratios.isEmpty() ? Optional.empty() : Optional.of(new LogSample(ratios));
    }

    /** The geometric mean, with a 95% t interval if there are two values or more. */
    public Estimate estimate() {
        return size < 2
                ? new Estimate(Math.exp(mean), null, null)
                : new Estimate(Math.exp(mean), Math.exp(mean - halfWidth(size)), Math.exp(mean + halfWidth(size)));
    }

    /** The smallest relative difference whose interval, at this spread, would exclude 1. */
    public @Nullable Double detectable() {
        return size < 2 ? null : Math.expm1(halfWidth(size));
    }

    /** How many values it would take, at this spread, to detect a relative difference. */
    public @Nullable Integer sizeFor(double difference) {
        return size < 2
                ? null
                : IntStream.range(2, MOST_LAUNCHES)
                        .filter(n -> halfWidth(n) <= Math.log1p(difference))
                        .findFirst()
                        .orElse(MOST_LAUNCHES);
    }

    /**
     * The size of the whole sample, with this one as its pilot. It at least doubles the pilot: stopping at once would
     * reward a pilot that happened to look calm, and the interval would cover the truth too seldom.
     */
    public int plannedSize(double difference) {
        return Math.max(2 * size, requireNonNullElse(sizeFor(difference), 0));
    }

    private double halfWidth(int n) {
        return TDistribution.of(n - 1).inverseCumulativeProbability(UPPER_TAIL) * deviation / Math.sqrt(n);
    }
}
