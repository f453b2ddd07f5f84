package dev.bottlenose;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;

/** What a test needs of the machine. In CI a lack fails the test; elsewhere the test is skipped, with the reason. */
public final class Needs {
    private Needs() {}

    public static void that(boolean present, String what) {
        if (System.getenv("CI") != null) {
            assertThat(present).as("CI must provide " + what).isTrue();
        }
        assumeTrue(present, "needs " + what);
    }

    public static void program(String name) {
        that(
                Stream.of(System.getenv("PATH").split(":", -1)).anyMatch(dir -> Files.isExecutable(Path.of(dir, name))),
                name);
    }
}
