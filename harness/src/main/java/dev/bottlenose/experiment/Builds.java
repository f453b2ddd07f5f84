package dev.bottlenose.experiment;

import static java.util.stream.Collectors.joining;

import com.google.common.collect.Streams;
import com.google.common.io.MoreFiles;
import dev.bottlenose.rig.Child;
import dev.bottlenose.rig.Command;
import dev.bottlenose.rig.Processes;
import dev.bottlenose.rig.UnavailableException;
import dev.bottlenose.scenario.App;
import dev.bottlenose.scenario.Build;
import dev.bottlenose.scenario.Home;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.time.Duration;
import java.time.Instant;
import java.util.Properties;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Sees to it that the bundled apps' variants are built, and reads what their builds left on record. */
public final class Builds {
    /** With an empty Maven cache, on a slow line. */
    private static final Duration PATIENCE = Duration.ofMinutes(20);

    private Builds() {}

    /** Builds the app if it is bundled, runs on a JVM, and is missing or older than its sources. */
    public static void ensure(App app, Processes processes, Consumer<String> progress) {
        Build build = app.build();
        if (build != null && build.isAutomatic() && (!app.isBuilt() || isStale(build))) {
            progress.accept("Building " + app.name() + ": " + String.join(" ", build.argv()));
            try (Child maven = processes.start(Command.of(
                            "mvnw",
                            Stream.concat(build.argv().stream(), Stream.of("-B", "-q"))
                                    .toList())
                    .in(build.home()))) {
                if (maven.awaitExit(PATIENCE).orElse(-1) != 0) {
                    throw new UnavailableException(
                            maven.failure("could not build " + app.name()).getMessage());
                }
            }
        }
        if (!app.isBuilt()) {
            throw new UnavailableException(app.howToBuild());
        }
    }

    static boolean isStale(Build build) {
        long built = build.record().toFile().lastModified();
        return Home.hasSources(build.home())
                && Stream.of(
                                "pom.xml",
                                "app-parent/pom.xml",
                                "domain/pom.xml",
                                "domain/src/main",
                                build.module() + "/pom.xml",
                                build.module() + "/src/main")
                        .map(build.home()::resolve)
                        .flatMap(source ->
                                Streams.stream(MoreFiles.fileTraverser().breadthFirst(source)))
                        .anyMatch(file ->
                                Files.isRegularFile(file) && file.toFile().lastModified() > built);
    }

    static double seconds(Build build) {
        Properties record = record(build);
        return Duration.between(Instant.parse(record.getProperty("began")), Instant.parse(record.getProperty("ended")))
                        .toMillis()
                / 1e3;
    }

    /** What {@code native-image --version} printed; empty for a JVM's build. */
    static String toolchain(Build build) {
        return record(build).getProperty("toolchain", "").lines().collect(joining("; "));
    }

    private static Properties record(Build build) {
        Properties record = new Properties();
        try (InputStream in = Files.newInputStream(build.record())) {
            record.load(in);
            return record;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
