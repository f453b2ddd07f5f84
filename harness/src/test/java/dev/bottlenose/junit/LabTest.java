package dev.bottlenose.junit;

import static dev.bottlenose.junit.ResultAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.bottlenose.evidence.Ceiling;
import dev.bottlenose.result.Component;
import dev.bottlenose.result.Problem;
import dev.bottlenose.result.Resource;
import dev.bottlenose.result.Result;
import dev.bottlenose.scenario.Option;
import dev.bottlenose.scenario.Scenario;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@Bottlenose
class LabTest {
    /** Far too short to warm up, and far too slow to saturate: this is about the wiring. */
    @Test
    void bothBundledAppsDoEqualWorkThroughTheForwarderThatThisMachineHas(Lab lab, @TempDir Path folder) {
        Scenario scenario = Scenario.fruits()
                .network("auto")
                .launches(1)
                .with(Option.WORKLOAD, "fruits,crud")
                .with(Option.CONNECTIONS, "2")
                .with(Option.RATE, "40")
                .with(Option.JVM_ARGS, "-XX:TieredStopAtLevel=1")
                .with(Option.WARMUP, "1s")
                .with(Option.DURATION, "1s")
                .with(Option.PROFILE, "true");

        Result result = lab.run(scenario, folder);

        assertThat(result.failure()).isNull();
        assertThat(result.cells()).hasSize(4).allSatisfy(cell -> {
            assertThat(cell.network()).isIn("pasta", "docker-proxy", "relay");
            assertThat(cell.problems())
                    .extracting(Problem::kind)
                    .doesNotContain(Problem.Kind.UNEQUAL_WORK, Problem.Kind.ERRORS);
        });
        assertThat(result.cells().getFirst().sqlPerRequest()).isEqualTo(2);
        assertThat(result.ceilings()).extracting(Ceiling::workload).containsExactly("fruits", "fruits");
        assertThat(result.versions()).containsKeys("quarkus: hibernate-core", "spring: hibernate-core", "postgresql");
        assertThat(result.profileDifferences())
                .hasSize(2)
                .allSatisfy(difference ->
                        assertThat(folder.resolve(difference.flameGraph())).isNotEmptyFile());
        assertThatThrownBy(() -> assertThat(result.cells().getFirst()).isLimitedBy(Component.DATABASE, Resource.DISK))
                .hasMessageContaining("to be limited by database/disk, but its verdict is");
    }
}
