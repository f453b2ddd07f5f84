package dev.bottlenose.junit;

import static dev.bottlenose.junit.ResultAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.bottlenose.report.Results;
import dev.bottlenose.result.Comparison;
import dev.bottlenose.result.Component;
import dev.bottlenose.result.Estimate;
import org.junit.jupiter.api.Test;

class ResultAssertionsTest {
    @Test
    void onlyAVerdictThatAnExperimentBoreOutIsConfirmed() {
        assertThat(Results.cell("shop", "pasta", 1, 100))
                .isLimitedBy(Component.FORWARDER)
                .isConfirmed();

        assertThatThrownBy(
                        () -> assertThat(Results.cell("shop", "host", 1, 100)).isConfirmed())
                .hasMessageContainingAll("shop on host to be confirmed", "The app used 99% of its CPU.");
    }

    @Test
    void anUnfairComparisonFailsWithItsReason() {
        Estimate ratio = new Estimate(2, null, null);
        assertThat(new Comparison(0, 1, ratio, true, null, null, null, null, null))
                .isFair();

        assertThatThrownBy(
                        () -> assertThat(new Comparison(0, 1, ratio, false, "pasta caps both", null, null, null, null))
                                .isFair())
                .hasMessageContaining("pasta caps both");
    }
}
