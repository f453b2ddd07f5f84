package dev.bottlenose.microbench;

import dev.bottlenose.microbench.jmh.Counters;
import dev.bottlenose.microbench.jmh.Distribution;
import java.util.Map;
import org.HdrHistogram.Histogram;

/**
 * What one JVM measured of one point: the sample behind every interval.
 *
 * @param score JMH's primary result
 * @param counters the fields of {@link Counters}, by name
 */
record Fork(double score, Map<String, Double> counters, Map<Distribution, Histogram> histograms) {
    /** NaN when it is unknown. */
    double total(String counter) {
        return counters.getOrDefault(counter, Double.NaN);
    }

    double perOperation(String counter) {
        return total(counter) / total("operations");
    }

    /** How many were under way at once, by Little's law. */
    double meanConcurrent(String nanosCounter) {
        return total(nanosCounter) / total("elapsedNanos");
    }

    double userMicros() {
        return perOperation("userMicros") - perOperation("compilerMicros");
    }

    double systemMicros() {
        return perOperation("systemMicros");
    }

    double cpuMicros() {
        return userMicros() + systemMicros();
    }

    double switches() {
        return perOperation("voluntarySwitches") + perOperation("involuntarySwitches");
    }

    /** Jain's index of the clients' borrows: 1 if all got as many, 0.5 if half got them all. */
    double fairness() {
        Histogram borrows = histograms.get(Distribution.BORROWS_PER_CLIENT);
        return borrows == null ? Double.NaN : 1 / (1 + Math.pow(borrows.getStdDeviation() / borrows.getMean(), 2));
    }
}
