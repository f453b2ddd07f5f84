package dev.bottlenose.rig;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.bottlenose.Needs;
import dev.bottlenose.sense.Cgroups;
import dev.bottlenose.sense.Kernel;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class QuotasTest {
    @Test
    void aQuotaCoversDescendantsAndIsGoneOnceLifted(@TempDir Path logs) {
        Needs.that(Quotas.unavailable().isEmpty(), "CPU quotas");
        Cgroups cgroups = new Cgroups(Kernel.live());
        try (Processes processes = new Processes(logs);
                Quotas quotas = new Quotas(processes)) {
            ProcessHandle root = processes
                    .start(Command.of("parent", "sh", "-c", "sleep 60; true"))
                    .handle();
            List<Long> child = List.of(await().until(() -> root.children().findAny(), Optional::isPresent)
                    .orElseThrow()
                    .pid());
            Optional<Cgroups.Quota> before = cgroups.tightest(child);

            quotas.set(root, 0.25);
            assertThat(cgroups.tightest(child).orElseThrow().cores()).isEqualTo(0.25);
            quotas.set(root, 0.02);
            assertThat(cgroups.tightest(child).orElseThrow().cores()).isEqualTo(0.02);
            quotas.set(root, null);
            assertThat(cgroups.tightest(child)).isEqualTo(before);
        }
    }
}
