package dev.bottlenose.junit;

import static dev.bottlenose.junit.ResultAssertions.assertThat;

import java.io.IOException;
import org.junit.jupiter.api.Test;

/** {@code ./mvnw verify -Pbenchmark}. It also runs from an IDE, once the apps are packaged. */
@Bottlenose
class MainJobBenchmark {
    @Test
    void quarkusAgainstSpring(Lab lab) throws IOException {
        assertThat(lab.runMainJob()).hasNoProblems();
    }
}
