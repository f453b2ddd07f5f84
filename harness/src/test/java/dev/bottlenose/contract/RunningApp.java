package dev.bottlenose.contract;

import static org.awaitility.Awaitility.await;

import dev.bottlenose.evidence.Json;
import dev.bottlenose.experiment.Builds;
import dev.bottlenose.rig.Child;
import dev.bottlenose.rig.Command;
import dev.bottlenose.rig.Database;
import dev.bottlenose.rig.Ports;
import dev.bottlenose.rig.Processes;
import dev.bottlenose.scenario.App;
import dev.bottlenose.scenario.Option;
import dev.bottlenose.scenario.Scenario;
import dev.bottlenose.scenario.Variables;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse.BodyHandlers;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import tools.jackson.databind.JsonNode;

/** A packaged app in its own process, on a database of its own. */
final class RunningApp implements AutoCloseable {
    static final int POOL_SIZE = 8;

    record Reply(int status, String body) {
        JsonNode json() {
            return Json.MAPPER.readTree(body);
        }
    }

    private final HttpClient http =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
    private final int port = Ports.free();
    private final Database database;
    private final String db;
    private final Child process;

    RunningApp(String name, Processes processes, Database database) {
        this.database = database;
        db = name;
        App app = Scenario.fruits()
                .apps(name)
                .with(Option.JVM_ARGS, "-XX:TieredStopAtLevel=1")
                .plan()
                .apps()
                .getFirst();
        Builds.ensure(app, processes, System.out::println);
        database.create(db, app.databaseInit());
        process = processes.start(Command.of(
                        db,
                        app.command().stream()
                                .map(word -> Variables.fill(word, Map.of(Variables.CPUS, "2")))
                                .toList())
                .in(app.directory())
                .env(Map.of(
                        "PORT",
                        Integer.toString(port),
                        "DB_URL",
                        database.jdbcUrl(db),
                        "DB_USER",
                        database.user(),
                        "DB_PASSWORD",
                        database.password(),
                        "POOL_SIZE",
                        Integer.toString(POOL_SIZE))));
    }

    void awaitHealthy() {
        await().atMost(Duration.ofMinutes(2))
                .ignoreException(CompletionException.class)
                .until(() -> {
                    process.checkAlive();
                    return get("/health").status() == 200;
                });
    }

    long pid() {
        return process.handle().pid();
    }

    int port() {
        return port;
    }

    Path log() {
        return process.log();
    }

    Reply get(String path) {
        return send(request(path)).join();
    }

    Reply delete(String path) {
        return send(request(path).DELETE()).join();
    }

    Reply post(String json) {
        return send("POST", "/fruits", json).join();
    }

    Reply put(String path, String json) {
        return send("PUT", path, json).join();
    }

    CompletableFuture<Reply> send(String method, String path, String json) {
        return send(
                request(path).header("Content-Type", "application/json").method(method, BodyPublishers.ofString(json)));
    }

    CompletableFuture<Reply> send(HttpRequest.Builder request) {
        return http.sendAsync(request.build(), BodyHandlers.ofString())
                .thenApply(response -> new Reply(response.statusCode(), response.body()));
    }

    HttpRequest.Builder request(String path) {
        return HttpRequest.newBuilder(URI.create("http://" + Ports.LOOPBACK + ":" + port + path))
                .timeout(Duration.ofSeconds(30));
    }

    Connection connect() {
        return database.connect(db);
    }

    /** Each statement that the action caused, once for each call, sorted. Setting up a connection is left out. */
    List<String> statementsOf(Runnable action) throws SQLException {
        ask("SELECT pg_stat_statements_reset(0, oid, 0) FROM pg_database WHERE datname = ?");
        action.run();
        return ask("""
                SELECT query FROM pg_stat_statements JOIN pg_database d ON d.oid = dbid, generate_series(1, calls)
                WHERE datname = ? AND query NOT LIKE 'SET %' ORDER BY query""");
    }

    /** What each of the app's sessions is waiting for. */
    List<String> sessions() throws SQLException {
        return ask(
                "SELECT wait_event_type FROM pg_stat_activity WHERE datname = ? AND application_name <> 'bottlenose'");
    }

    private List<String> ask(String sqlAboutDb) throws SQLException {
        try (Connection admin = database.connect(Database.ADMIN);
                PreparedStatement query = admin.prepareStatement(sqlAboutDb)) {
            query.setString(1, db);
            List<String> column = new ArrayList<>();
            try (ResultSet rows = query.executeQuery()) {
                while (rows.next()) {
                    column.add(rows.getString(1));
                }
            }
            return column;
        }
    }

    @Override
    public void close() {
        http.close();
        process.close();
    }
}
