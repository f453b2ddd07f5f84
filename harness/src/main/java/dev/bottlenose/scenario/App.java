package dev.bottlenose.scenario;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A service to measure: a command, a container image, or an address that is already served. Its command and environment
 * may hold the variables of {@link Variables}.
 *
 * @param command with an image, what replaces the image's own command; empty to keep that, and with a URL
 * @param url set for a service that the harness does not start, and never pins, limits, profiles or stops
 * @param ready the path that answers 2xx once the app can serve; only an app with a URL may lack one
 * @param warmup a fixed warm-up of its own, in place of the run's
 * @param metrics the path of its Prometheus metrics, if it has any
 * @param databaseInit the scripts that fill the database that the harness makes for it; null when it makes none
 * @param existingDatabase the {@code db.} variables of a database of the user's; empty without one
 * @param libraries a folder of jars, whose versions go on record
 * @param files the files and folders that it is made of, relative to its directory
 * @param info the path of a JSON object that has its {@code heapUsedBytes}
 * @param build null unless it is bundled
 */
public record App(
        String name,
        List<String> command,
        @Nullable String image,
        @Nullable URI url,
        Map<String, String> env,
        Path directory,
        @Nullable String ready,
        Duration readyTimeout,
        @Nullable Duration warmup,
        @Nullable String metrics,
        @Nullable List<Path> databaseInit,
        Map<String, String> existingDatabase,
        @Nullable Path libraries,
        List<String> files,
        @Nullable String info,
        @Nullable Build build) {
    /** The same app, started in another way. */
    public App startedAs(@Nullable String otherImage, List<String> otherCommand, List<String> otherFiles) {
        return new App(
                name,
                otherCommand,
                otherImage,
                url,
                env,
                directory,
                ready,
                readyTimeout,
                warmup,
                metrics,
                databaseInit,
                existingDatabase,
                libraries,
                otherFiles,
                info,
                build);
    }

    /** Whether its command is a java of this machine. */
    public boolean isJava() {
        return image == null && url == null && command.getFirst().matches("(.*/)?java");
    }

    /** False for a bundled variant that Maven has yet to make. */
    public boolean isBuilt() {
        return build == null
                || (Files.exists(build.record())
                        && files.stream().map(directory::resolve).allMatch(Files::exists));
    }

    public boolean uses(String variable) {
        return Stream.concat(command.stream(), env.values().stream())
                .anyMatch(text -> text.contains("${" + variable + "}"));
    }

    /** Of a bundled app that is not built. */
    public String howToBuild() {
        return name + " is not built. In a checkout, run: "
                + String.join(" ", requireNonNull(build).argv());
    }

    /** What is run or called, secrets and all. */
    String source() {
        return url != null
                ? url.toString()
                : Stream.concat(Stream.ofNullable(image), command.stream()).collect(joining(" "));
    }
}
