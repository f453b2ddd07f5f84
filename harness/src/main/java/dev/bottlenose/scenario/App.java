package dev.bottlenose.scenario;

import static java.util.stream.Collectors.joining;

import java.net.URI;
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
        @Nullable Path libraries) {

    public boolean uses(String variable) {
        return Stream.concat(command.stream(), env.values().stream())
                .anyMatch(text -> text.contains("${" + variable + "}"));
    }

    /** What is run or called, secrets and all. */
    String source() {
        return url != null
                ? url.toString()
                : Stream.concat(Stream.ofNullable(image), command.stream()).collect(joining(" "));
    }
}
