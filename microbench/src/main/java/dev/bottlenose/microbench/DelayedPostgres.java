package dev.bottlenose.microbench;

import dev.bottlenose.evidence.Route;
import dev.bottlenose.microbench.Point.Load;
import dev.bottlenose.microbench.Point.Pooled;
import dev.bottlenose.microbench.jmh.ForkProperties;
import dev.bottlenose.rig.Database;
import dev.bottlenose.rig.Processes;
import dev.bottlenose.scenario.Engine;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Level 3's database: the embedded PostgreSQL behind the harness's relay. */
final class DelayedPostgres implements AutoCloseable {
    private final Processes processes;
    private final Database database;
    private final Path loginFile;
    private @Nullable Route route;

    private DelayedPostgres(Processes processes, List<Load> loads) throws IOException {
        this.processes = processes;
        // Twice the pool, since the last fork's sessions may not have ended yet.
        int connections = 2 * loads.stream().mapToInt(Load::poolSize).max().orElseThrow();
        database = Database.start(
                processes,
                new Database.Options(
                        Engine.EMBEDDED,
                        null,
                        connections,
                        loads.stream().map(DelayedPostgres::route).collect(Collectors.toSet())));
        loginFile = processes.scratch().resolve("login.properties");
        Properties login = new Properties();
        login.putAll(Map.of(
                "url", database.jdbcUrl(Database.ADMIN), "user", database.user(), "password", database.password()));
        try (Writer writer = Files.newBufferedWriter(loginFile)) {
            login.store(writer, null);
        }
    }

    /** Null if none of the points needs a database. */
    static @Nullable DelayedPostgres startFor(List<Point> points, Path logs) throws IOException {
        List<Load> loads = points.stream()
                .filter(point -> point.level() == 3)
                .map(point -> ((Pooled) point).load())
                .toList();
        if (loads.isEmpty()) {
            return null;
        }
        Processes processes = new Processes(logs);
        try {
            return new DelayedPostgres(processes, loads);
        } catch (IOException | RuntimeException e) {
            processes.close();
            throw e;
        }
    }

    /** Sets the relay's delay, and returns the JVM arguments that lead a fork to it. */
    List<String> prepare(Load load) {
        if (!route(load).equals(route)) {
            route = route(load);
            database.route(route);
        }
        return List.of("-D" + ForkProperties.DATABASE_FILE + "=" + loginFile);
    }

    private static Route route(Load load) {
        return new Route("relay", 0, load.latencyMicros());
    }

    @Override
    public void close() {
        try (processes) {
            database.close();
        }
    }
}
