package dev.bottlenose.sense;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bottlenose.evidence.ProfileDifference.Frame;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class GrowthTest {
    private static final String WRAPPERS = "java.lang.Thread.run_[j];io.Filter.a_[j];io.Filter.b_[i];";
    private static final String JSON = WRAPPERS + "io.Json.write_[j]";
    private static final String WAKE = WRAPPERS + "io.Pool.giveBack_[j];java.util.Queue.tryTransfer_[i];"
            + "jdk.Unsafe.unpark_[j];pthread_cond_signal;try_to_wake_up_[k];_raw_spin_unlock_irqrestore_[k]";
    private static final String FILTER = WRAPPERS + "io.Pg.flush_[j];write;ip_output_[k];nft_do_chain_[k]";

    @Test
    void namesWhereTimeWentAndTheCallThatAskedForItButNoWrappers() {
        List<Frame> grown = Growth.between(
                new Stacks(Map.of(JSON, 4900L, WAKE, 100L)),
                new Stacks(Map.of(JSON, 7000L, WAKE, 2000L, FILTER, 1000L)));

        assertThat(grown)
                .containsExactly(
                        new Frame("java.util.Queue.tryTransfer", 0.02, 0.2),
                        new Frame("try_to_wake_up", 0.02, 0.2),
                        new Frame("io.Pg.flush", 0, 0.1),
                        new Frame("nft_do_chain", 0, 0.1));
    }

    @Test
    void ignoresGrowthWithinSamplingNoise() {
        assertThat(Growth.between(new Stacks(Map.of(JSON, 90L, WAKE, 10L)), new Stacks(Map.of(JSON, 80L, WAKE, 20L))))
                .isEmpty();
    }

    @Test
    void scalesAProfileOfSingleSamples() {
        Stacks singles = new Stacks(IntStream.range(0, 100).boxed().collect(Collectors.toMap(n -> "f" + n, _ -> 1L)));

        assertThat(singles.scaledTo(70).total()).isEqualTo(70);
    }
}
