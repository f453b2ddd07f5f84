package dev.bottlenose.evidence;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import org.junit.jupiter.api.Test;

class CeilingTest {
    @Test
    void inASweepEachCellFindsTheCeilingOfItsOwnPoolAndQuota() {
        Route pasta = new Route("pasta", 0, 0);
        Ceiling ceiling = new Ceiling("fruits", pasta, Map.of(Role.FORWARDER, 0.2), 5, 1000);

        assertThat(ceiling.isOf("fruits", pasta, 5, Map.of(Role.FORWARDER, 0.2, Role.APP, 0.5)))
                .isTrue();
        assertThat(ceiling.isOf("fruits", pasta, 50, Map.of(Role.FORWARDER, 0.2)))
                .isFalse();
        assertThat(ceiling.isOf("fruits", pasta, 5, Map.of(Role.FORWARDER, 0.4)))
                .isFalse();
    }
}
