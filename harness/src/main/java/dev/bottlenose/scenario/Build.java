package dev.bottlenose.scenario;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/**
 * How Maven makes one variant of a bundled app.
 *
 * @param folder relative to the checkout
 * @param switches what selects the variant
 */
public record Build(Path home, String module, String folder, List<String> switches) {
    /** That takes minutes, and a toolchain of the user's, so the harness never starts it. */
    public boolean isNative() {
        return switches.contains("-Pnative");
    }

    /** An unpacked archive has no sources. */
    public boolean isAutomatic() {
        return !isNative() && Home.hasSources(home);
    }

    public List<String> argv() {
        return Stream.concat(
                        Stream.of("./mvnw", "package", "-Dmaven.test.skip", "-am", "-pl", module), switches.stream())
                .toList();
    }

    /** The file that the build writes last. */
    public Path record() {
        return home.resolve(folder).resolve("built.properties");
    }
}
