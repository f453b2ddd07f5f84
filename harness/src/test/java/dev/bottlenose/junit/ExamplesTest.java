package dev.bottlenose.junit;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bottlenose.Needs;
import dev.bottlenose.result.Problem;
import dev.bottlenose.result.Result;
import dev.bottlenose.scenario.Option;
import dev.bottlenose.scenario.Scenario;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The examples' scenario files, on a schedule that shows only that they work. */
@Bottlenose
class ExamplesTest {
    private static Result run(Lab lab, String example, Path folder) {
        Result result = lab.run(
                Scenario.file(Path.of("../examples", example, "scenario.yaml"))
                        .launches(1)
                        .with(Option.ENGINE, "embedded")
                        .with(Option.CONNECTIONS, "2")
                        .with(Option.JVM_ARGS, "-XX:TieredStopAtLevel=1")
                        .with(Option.WARMUP, "500ms")
                        .with(Option.DURATION, "500ms"),
                folder);
        assertThat(result.failure()).isNull();
        assertThat(result.cells()).allSatisfy(cell -> {
            assertThat(cell.requests()).isPositive();
            assertThat(cell.problems())
                    .extracting(Problem::kind)
                    .doesNotContain(Problem.Kind.UNEQUAL_WORK, Problem.Kind.ERRORS);
        });
        return result;
    }

    @Test
    void aJvmFlagGoesToOneSideOnly(Lab lab, @TempDir Path folder) {
        Map<String, String> settings = run(lab, "jvm-flag", folder).settings();

        assertThat(settings.get("command of after")).contains("UseCompactObjectHeaders");
        assertThat(settings.get("command of before")).doesNotContain("UseCompactObjectHeaders");
    }

    @Test
    void theGoServiceAnswersAsTheBundledAppsDo(Lab lab, @TempDir Path folder) {
        Needs.program("go");

        assertThat(run(lab, "go-service", folder).comparisons()).hasSize(3);
    }
}
