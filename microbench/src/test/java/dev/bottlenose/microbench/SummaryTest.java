package dev.bottlenose.microbench;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.bottlenose.microbench.Point.Pooled;
import dev.bottlenose.microbench.jmh.Backend;
import dev.bottlenose.microbench.jmh.Distribution;
import dev.bottlenose.microbench.jmh.PoolKind;
import dev.bottlenose.result.Estimate;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.SequencedMap;
import java.util.stream.DoubleStream;
import org.HdrHistogram.Histogram;
import org.junit.jupiter.api.Test;

class SummaryTest {
    private static final Pooled AGROAL = new Pooled(PoolKind.AGROAL, Backend.STUB, Plan.REFERENCE);

    @Test
    void subtractsTheControlRoundByRoundSoThatDriftCancels() {
        Estimate added = figures(forks(14, 25, 36), forks(10, 20, 30)).net().systemMicros();

        assertThat(added.value()).isCloseTo(5, within(1e-9));
        // The differences have a standard deviation of 1, and t is 4.303 for two degrees of freedom.
        assertThat(added.high()).isCloseTo(5 + 4.303 / Math.sqrt(3), within(1e-3));
    }

    @Test
    void oneForkGivesNoInterval() {
        assertThat(figures(forks(14), forks(10)).net().systemMicros()).isEqualTo(new Estimate(4, null, null));
    }

    @Test
    void whatTheSystemCannotTellIsUnknownAndNotZero() {
        Summary.PoolFigures figures = figures(forks(Double.NaN), forks(Double.NaN));

        assertThat(figures.net().systemMicros()).isNull();
        assertThat(figures.busyCpus()).isNull();
        assertThat(figures.throughput()).isNotNull();
    }

    @Test
    void theCompilersTimeIsNotChargedToTheBorrows() {
        assertThat(figures(forks(1), forks(1)).gross().userMicros().value()).isEqualTo(2);
    }

    @Test
    void theIdealComesFromTheMeasuredHoldTime() {
        // 50 connections held for 1.25 ms each could serve 40,000 borrows in the second, and served 1,000.
        assertThat(figures(forks(1), forks(1)).shareOfIdeal().value()).isCloseTo(0.025, within(1e-9));
    }

    @Test
    void fairnessIsAHalfWhenHalfTheClientsStarve() {
        Histogram borrows = new Histogram(2);
        borrows.recordValueWithCount(0, 50);
        borrows.recordValueWithCount(100, 50);

        assertThat(new Fork(0, Map.of(), Map.of(Distribution.BORROWS_PER_CLIENT, borrows)).fairness())
                .isCloseTo(0.5, within(0.01));
    }

    private static Summary.PoolFigures figures(Forks pool, Forks control) {
        SequencedMap<Point, Forks> measured = new LinkedHashMap<>(Map.of(AGROAL, pool, AGROAL.control(), control));
        return Summary.of("test", measured).pools().getFirst();
    }

    private static Forks forks(double... systemMicrosPerBorrow) {
        return new Forks(DoubleStream.of(systemMicrosPerBorrow)
                .mapToObj(system -> new Fork(
                        1000,
                        Map.of(
                                "operations", 1000.0,
                                "elapsedNanos", 1e9,
                                "holdNanos", 1.25e9,
                                "userMicros", 5000.0,
                                "compilerMicros", 3000.0,
                                "systemMicros", system * 1000),
                        Map.of()))
                .toList());
    }
}
