package dev.bottlenose.cli;

import dev.bottlenose.evidence.Json;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;

/** Runs {@link UnrulyService} through the command line. */
abstract class UnrulyRun {
    @TempDir
    Path folder;

    final StringWriter printed = new StringWriter();

    List<String> arguments(String fault, boolean database, String... options) throws IOException {
        Map<String, String> env = new HashMap<>(Map.of(
                "CLASSPATH", System.getProperty("java.class.path"), "API_KEY", "very-secret", "HOST", "${host}"));
        Map<String, Object> scenario =
                new HashMap<>(Map.of("requests", List.of(Map.of("path", "/")), "connections", 2, "engine", "embedded"));
        scenario.putAll(Map.of("warmup", "500ms", "duration", "1500ms", "launches", 1, "timeout", "2s"));
        if (database) {
            scenario.put("database", Map.of());
            env.putAll(Map.of("DB_URL", "${db.jdbcUrl}", "DB_USER", "${db.user}", "DB_PASSWORD", "${db.password}"));
        }
        scenario.put(
                "apps",
                List.of(Map.of(
                        "name",
                        "unruly",
                        "command",
                        List.of(
                                "${java}",
                                "-Xmx64m",
                                "-XX:+ExitOnOutOfMemoryError",
                                "-XX:TieredStopAtLevel=1",
                                UnrulyService.class.getName(),
                                fault,
                                "${port}"),
                        "env",
                        env,
                        "ready",
                        "/",
                        "readyTimeout",
                        fault.equals("unready") ? "3s" : "60s")));
        Path file = Files.writeString(folder.resolve("unruly.yaml"), Json.MAPPER.writeValueAsString(scenario));
        return Stream.concat(Stream.of("run", file.toString(), "--out", out().toString()), Stream.of(options))
                .toList();
    }

    Path out() {
        return folder.resolve("out");
    }

    int execute(List<String> arguments) {
        PrintWriter writer = new PrintWriter(printed, true);
        return Main.commandLine().setOut(writer).setErr(writer).execute(arguments.toArray(String[]::new));
    }
}
