package dev.bottlenose.cli;

import static org.awaitility.Awaitility.await;

import com.google.common.io.Resources;
import dev.bottlenose.evidence.Route;
import dev.bottlenose.planted.service.Service;
import dev.bottlenose.rig.Child;
import dev.bottlenose.rig.Command;
import dev.bottlenose.rig.Database;
import dev.bottlenose.rig.Ports;
import dev.bottlenose.rig.Processes;
import dev.bottlenose.scenario.Engine;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** A service as a user would have started it, with a database of theirs. The harness is told of neither process. */
final class HandStarted implements AutoCloseable {
    final Processes processes;
    final Database database;
    final int port = Ports.free();
    final Child service;

    HandStarted(Path logs, Route route, String... steps) throws IOException {
        processes = new Processes(logs);
        database = Database.start(processes, new Database.Options(Engine.EMBEDDED, null, 20, Set.of(route)));
        Path schema = Files.write(
                logs.resolve("schema.sql"),
                Resources.toByteArray(Resources.getResource("dev/bottlenose/planted/schema.sql")));
        database.create("shop", List.of(schema));
        database.route(route);
        service = processes.start(
                Command.java("service", Service.class, List.of("-XX:TieredStopAtLevel=1", "-Dpool=4"), List.of(steps))
                        .env(Map.of(
                                "PORT",
                                Integer.toString(port),
                                "DB_URL",
                                database.jdbcUrl("shop"),
                                "DB_USER",
                                database.user(),
                                "DB_PASSWORD",
                                database.password())));
        await().atMost(Duration.ofMinutes(1)).ignoreExceptions().until(() -> {
            try (InputStream answer = URI.create(url() + "/work").toURL().openStream()) {
                return answer.read() >= 0;
            }
        });
    }

    String url() {
        return "http://127.0.0.1:" + port;
    }

    @Override
    public void close() {
        processes.close();
    }
}
