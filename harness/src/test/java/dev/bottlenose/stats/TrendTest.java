package dev.bottlenose.stats;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class TrendTest {
    @Test
    void aFallThatFlattensIsSteady() {
        Trend trend = Trend.of(List.of(620.0, 330.0, 270.0, 240.0, 215.0, 200.0));

        assertThat(trend.steady()).isTrue();
        assertThat(trend.change()).isLessThan(0.5);
    }

    @Test
    void noiseIsSeldomSteady() {
        Random random = new Random(1);

        assertThat(IntStream.range(0, 5000)
                        .filter(_ -> Trend.of(
                                        random.doubles(30, 70, 130).boxed().toList())
                                .steady())
                        .count())
                .isLessThan(100);
    }
}
