package dev.bottlenose.stats;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.bottlenose.result.Estimate;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Seeded simulations of the whole design: paired launches, interleaved windows, and a machine that drifts. */
class CoverageTest {
    private static final double TRUE_RATIO = 1.3;
    private static final int RUNS = 3000;
    private static final int ROUNDS = 6;

    /** One launch's ratio. The machine's speed is a slow AR(1) process with a steady drift; each app has a level of its own. */
    private static double launch(Random random, double launchSpread) {
        double[] level = {
            Math.log(TRUE_RATIO) + launchSpread * random.nextGaussian(), launchSpread * random.nextGaussian()
        };
        double[] served = new double[2];
        double machine = 0.15 * random.nextGaussian();
        for (int round = 0; round < ROUNDS; round++) {
            int first = random.nextInt(2);
            for (int app : List.of(first, 1 - first)) {
                machine = 0.8 * machine + 0.09 * random.nextGaussian() - 0.01;
                served[app] += Math.exp(level[app] + machine + 0.05 * random.nextGaussian());
            }
        }
        return served[0] / served[1];
    }

    private static List<Double> launches(Random random, double spread, int count) {
        return Stream.generate(() -> launch(random, spread)).limit(count).toList();
    }

    private static double coverage(Supplier<List<Double>> run) {
        return Stream.generate(run)
                        .limit(RUNS)
                        .filter(ratios -> !new LogSample(ratios).estimate().excludes(TRUE_RATIO))
                        .count()
                / (double) RUNS;
    }

    @ParameterizedTest
    @CsvSource({"2, 0.03", "3, 0", "3, 0.03", "3, 0.15", "10, 0.03"})
    void theIntervalCoversTheTruth(int count, double launchSpread) {
        Random random = new Random(count);

        assertThat(coverage(() -> launches(random, launchSpread, count))).isBetween(0.93, 0.97);
    }

    @ParameterizedTest
    @CsvSource({"0.05, 0", "0.05, 0.03", "0.05, 0.08", "0.02, 0.03", "0.10, 0.03"})
    void itStillDoesWhenAPilotSetsTheNumberOfLaunches(double precision, double launchSpread) {
        Random random = new Random(1);

        assertThat(coverage(() -> {
                    List<Double> ratios = new ArrayList<>(launches(random, launchSpread, 3));
                    ratios.addAll(launches(
                            random, launchSpread, Math.min(40, new LogSample(ratios).plannedSize(precision)) - 3));
                    return ratios;
                }))
                .isBetween(0.93, 0.97);
    }

    @Test
    void oneLaunchGivesNoInterval() {
        LogSample one = new LogSample(List.of(2.0));

        assertThat(one.estimate()).isEqualTo(new Estimate(2, null, null));
        assertThat(one.detectable()).isNull();
    }

    @Test
    void threeLaunchesGiveStudentsInterval() {
        // The logarithms are -0.1, 0 and 0.1, so the half-width is t(2) = 4.303 times 0.1 over the root of 3.
        LogSample three = new LogSample(List.of(Math.exp(-0.1), 1.0, Math.exp(0.1)));

        assertThat(three.estimate().high()).isCloseTo(Math.exp(0.2484), within(0.001));
        assertThat(three.sizeFor(0.05)).isEqualTo(19);
    }
}
