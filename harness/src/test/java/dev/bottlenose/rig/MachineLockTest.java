package dev.bottlenose.rig;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.bottlenose.cli.Main;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MachineLockTest {
    @Test
    void aSecondRunIsToldWhichOneHoldsTheMachine(@TempDir Path folder) {
        Path file = folder.resolve("lock");
        try (MachineLock _ = MachineLock.acquire(file, "run shop.yaml")) {
            assertThatThrownBy(() -> MachineLock.acquire(file, "another"))
                    .hasMessageContaining("holds this machine: run shop.yaml");

            Programs.Output other = Programs.run(Command.java(
                            "second",
                            Main.class,
                            List.of(),
                            List.of("run", "--out", folder.resolve("out").toString()))
                    .env("BOTTLENOSE_LOCK", file.toString()));
            assertThat(other.status()).isEqualTo(3);
            assertThat(other.text()).contains("holds this machine: run shop.yaml");
        }
        MachineLock.acquire(file, "the next").close();
    }
}
