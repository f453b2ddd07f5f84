package dev.bottlenose.scenario;

import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A service that the harness starts. Its command and environment may hold the variables of {@link Variables}.
 *
 * @param ready the path that answers 2xx once the app can serve
 * @param metrics the path of its Prometheus metrics, if it has any
 * @param databaseInit the scripts that fill its database; null when it runs without one
 * @param libraries a folder of jars, whose versions go on record
 */
public record App(
        String name,
        List<String> command,
        Map<String, String> env,
        Path directory,
        String ready,
        Duration readyTimeout,
        @Nullable String metrics,
        @Nullable List<Path> databaseInit,
        @Nullable Path libraries) {

    public boolean uses(String variable) {
        return Stream.concat(command.stream(), env.values().stream())
                .anyMatch(text -> text.contains("${" + variable + "}"));
    }
}
