package dev.bottlenose.stats;

import com.google.common.collect.Comparators;
import com.google.common.math.PairedStatsAccumulator;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.apache.commons.statistics.distribution.TDistribution;

/**
 * A straight line through the logarithms of a series.
 *
 * @param change the line's last value over its first
 * @param steady whether the slope stands out from the scatter around it, or the series never turns
 */
public record Trend(double change, boolean steady) {
    /** Neighbouring values are correlated, which a test on few, wide blocks and a strict level both allow for. */
    private static final int BLOCKS = 6;

    private static final double UPPER_TAIL = 0.995;
    private static final Trend NONE = new Trend(1, false);

    public static Trend of(List<Double> series) {
        int blocks = Math.min(BLOCKS, series.size());
        PairedStatsAccumulator points = new PairedStatsAccumulator();
        List<Double> means = new ArrayList<>();
        for (int block = 0; block < blocks; block++) {
            double mean = series.subList(block * series.size() / blocks, (block + 1) * series.size() / blocks).stream()
                    .mapToDouble(Double::doubleValue)
                    .average()
                    .orElseThrow();
            if (mean <= 0) {
                return NONE;
            }
            points.add(block, Math.log(mean));
            means.add(mean);
        }
        if (blocks < 2 || points.yStats().populationVariance() == 0) {
            return NONE;
        }
        double r = points.pearsonsCorrelationCoefficient();
        boolean steady = blocks > 3
                && Math.abs(r) * Math.sqrt((blocks - 2) / (1 - r * r))
                        > TDistribution.of(blocks - 2).inverseCumulativeProbability(UPPER_TAIL);
        return new Trend(Math.exp(points.leastSquaresFit().slope() * (blocks - 1)), steady || isOneWay(means));
    }

    /** A curve that flattens fits a line badly. Six independent values run one way by chance once in 360 times. */
    private static boolean isOneWay(List<Double> means) {
        return means.size() == BLOCKS
                && (Comparators.isInStrictOrder(means, Comparator.naturalOrder())
                        || Comparators.isInStrictOrder(means, Comparator.reverseOrder()));
    }
}
