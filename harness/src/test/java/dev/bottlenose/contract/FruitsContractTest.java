package dev.bottlenose.contract;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.bottlenose.contract.RunningApp.Reply;
import dev.bottlenose.evidence.Route;
import dev.bottlenose.rig.Ports;
import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import java.net.http.HttpRequest.BodyPublishers;
import java.nio.file.Files;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What both packaged apps must do, on real PostgreSQL. */
class FruitsContractTest extends Contract {
    private static final Duration PATIENCE = Duration.ofSeconds(30);

    @Test
    void bothGiveTheSameAnswersWithTheSameStatements() throws SQLException {
        assertThat(tour(apps.get(App.QUARKUS))).isEqualTo(tour(apps.get(App.SPRING)));
    }

    /** The body of each request, ids aside, followed by its statements, which must be as many as documented. */
    private static List<String> tour(RunningApp app) throws SQLException {
        record Stop(String method, String path, String body, int statements) {}
        List<String> seen = new ArrayList<>();
        for (Stop stop : List.of(
                new Stop("GET", "/fruits", "", 2),
                new Stop("GET", "/fruits/Apple", "", 2),
                new Stop("POST", "/fruits", "{\"name\":\"Fig\",\"description\":\"a\"}", 1),
                new Stop("GET", "/fruits/Fig", "", 2),
                new Stop("PUT", "/fruits/Fig", "{\"name\":\"Fig\",\"description\":\"b\"}", 3),
                new Stop("PUT", "/fruits/Fig", "{\"name\":\"Fig\",\"description\":\"b\"}", 2),
                new Stop("DELETE", "/fruits/Fig", "", 1))) {
            List<String> statements = app.statementsOf(() -> seen.add(app.send(stop.method(), stop.path(), stop.body())
                    .join()
                    .body()
                    .replaceFirst("^\\{\"id\":\\d+", "")));
            if (!stop.method().equals("GET")) {
                assertThat(statements.remove("BEGIN")).as("BEGIN in %s", stop).isTrue();
                // pg_stat_statements misses some runs of a prepared COMMIT.
                statements.remove("COMMIT");
            }
            assertThat(statements).as("%s", stop).hasSize(stop.statements());
            seen.addAll(statements);
        }
        return seen;
    }

    @Test
    void bothPoolsRefillQuietlyAfterARestartOfTheDatabase() throws IOException {
        Map<RunningApp, Integer> linesBefore = new HashMap<>();
        for (RunningApp app : apps.values()) {
            linesBefore.put(app, Files.readAllLines(app.log()).size());
        }

        database.route(Route.HOST);

        for (RunningApp app : apps.values()) {
            await().atMost(PATIENCE).untilAsserted(() -> {
                assertThat(app.get("/fruits").status()).isEqualTo(200);
                assertThat(app.sessions()).hasSize(RunningApp.POOL_SIZE);
            });
            assertThat(Files.readAllLines(app.log())).hasSizeLessThan(linesBefore.get(app) + RunningApp.POOL_SIZE);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"1", "not-preloaded"})
    void bothAnswerFromTheCacheWithoutSql(String key) throws SQLException {
        for (RunningApp app : apps.values()) {
            Reply expected = new Reply(200, "{\"key\":\"" + key + "\",\"value\":\"value-" + key + "\"}");

            assertThat(app.statementsOf(
                            () -> assertThat(app.get("/api/cache/" + key)).isEqualTo(expected)))
                    .isEmpty();
        }
    }

    static Stream<String> badBodies() {
        return Stream.concat(
                """

                null
                {
                []
                "Fig"
                {}
                {"name":null}
                {"name":" "}
                {"name":5}
                {"name":true}
                {"name":["Fig"]}
                {"name":"Fig","description":1.5}
                {"name":"Fig","description":{}}
                {"name":"Fig","name":"Date"}
                {"name":"Fig"} {}
                {"name":"F\\u0000g"}
                {"name":"Fig","description":"\\u0000"}
                {"name":"F\\ud800g"}
                {"name":"Fig/Date"}
                {"name":".."}
                """.lines(),
                Stream.of(
                        "{\"name\":\"" + "x".repeat(256) + "\"}",
                        "{\"name\":\"Fig\",\"description\":\"" + "x".repeat(256) + "\"}",
                        "{\"name\":\"Fig\",\"other\":" + "[".repeat(5000),
                        "\0\0\0{\1\1\1\1"));
    }

    @ParameterizedTest(name = "{index}")
    @MethodSource("badBodies")
    void bothRefuseABadBodyInTheSameWords(String body) {
        List<Reply> replies = apps.values().stream()
                .flatMap(app -> Stream.of(app.post(body), app.put("/fruits/Apple", body)))
                .toList();

        assertRefused(replies.getFirst(), 400);
        assertThat(replies).containsOnly(replies.getFirst());
    }

    @Nested
    @ParameterizedClass
    @EnumSource(App.class)
    class EachApp {
        private final App kind;
        private final RunningApp app;

        EachApp(App kind) {
            this.kind = kind;
            app = apps.get(kind);
        }

        @Test
        void listsTheFirstRowsInOrder() {
            Reply list = app.get("/fruits");

            assertThat(list.json().valueStream().map(fruit -> fruit.get("id").asInt()))
                    .isSorted()
                    .hasSize(10);
            assertThat(list.json().findValues("price")).hasSize(34);
            assertThat(list.body()).startsWith("""
                    [{"id":1,"name":"Apple","description":"Crisp, and keeps all winter","storePrices":[\
                    {"store":{"id":1,"name":"Harbour Greens","currency":"EUR",\
                    "address":{"address":"4 Quay Road","city":"Cork","country":"Ireland"}},"price":0.55},""");
        }

        @Test
        void createsReadsRenamesAndDeletes() {
            String path = "/fruits/A%C3%A7a%C3%AD%20+%20100%25";
            Reply created = app.post("{\"id\":1,\"name\":\"Açaí + 100%\",\"description\":\"Purple\"}");
            assertThat(created.status()).isEqualTo(201);
            assertThat(app.get(path)).isEqualTo(new Reply(200, created.body()));

            var renamed = new Reply(200, "{\"id\":" + created.json().get("id") + ",\"name\":\"Berry\"}");
            assertThat(app.put(path, "{\"name\":\"Berry\",\"description\":\"\"}"))
                    .isEqualTo(renamed);
            assertThat(app.get("/fruits/Berry")).isEqualTo(renamed);
            assertRefused(app.get(path), 404);

            assertThat(app.delete("/fruits/Berry")).isEqualTo(new Reply(204, ""));
            assertRefused(app.delete("/fruits/Berry"), 404);
            assertRefused(app.put("/fruits/Berry", "{\"name\":\"Berry\"}"), 404);
        }

        @Test
        void deletesAFruitWithItsPrices() throws SQLException {
            long id = app.post("{\"name\":\"Plum\"}").json().get("id").asLong();
            try (Connection connection = app.connect();
                    Statement sql = connection.createStatement()) {
                sql.execute("INSERT INTO store_fruit_prices VALUES (" + id + ", 1, 2.50)");
            }
            assertThat(app.get("/fruits/Plum").body()).contains("\"price\":2.50");

            assertThat(app.delete("/fruits/Plum").status()).isEqualTo(204);
        }

        @Test
        void givesANameToOnlyOneFruitEvenInARace() {
            List<CompletableFuture<Reply>> race = Stream.generate(
                            () -> app.send("POST", "/fruits", "{\"name\":\"Lime\"}"))
                    .limit(16)
                    .toList();

            assertThat(race.stream().map(CompletableFuture::join).filter(reply -> reply.status() != 201))
                    .hasSize(15)
                    .allSatisfy(reply -> assertRefused(reply, 409));
            assertRefused(app.put("/fruits/Lime", "{\"name\":\"Apple\"}"), 409);
            assertThat(app.delete("/fruits/Lime").status()).isEqualTo(204);
        }

        @ParameterizedTest
        @ValueSource(strings = {"PUT", "DELETE"})
        void doesNotFindAFruitThatIsDeletedDuringTheRequest(String method) throws SQLException {
            app.post("{\"name\":\"Quince\"}");
            try (Connection rival = app.connect();
                    Statement sql = rival.createStatement()) {
                rival.setAutoCommit(false);
                sql.execute("DELETE FROM fruits WHERE name = 'Quince'");
                CompletableFuture<Reply> reply = app.send(method, "/fruits/Quince", "{\"name\":\"Medlar\"}");
                await().atMost(PATIENCE).until(() -> app.sessions().contains("Lock"));
                rival.commit();

                assertRefused(reply.join(), 404);
            }
        }

        @Test
        void refusesWhatTheFrameworkRejectsInTheSameShape() {
            assertRefused(app.get("/vegetables"), 404);
            assertRefused(app.get("/fruits/a%00b"), 400);
            assertRefused(app.delete("/fruits"), 405);
            assertRefused(
                    app.send(app.request("/fruits").header("Accept", "text/csv"))
                            .join(),
                    406);
            assertRefused(
                    app.send(app.request("/fruits")
                                    .header("Content-Type", "text/plain")
                                    .POST(BodyPublishers.ofString("Fig")))
                            .join(),
                    400);
        }

        @Test
        void refusesABrokenEscapeInThePath() throws IOException {
            // HttpClient will not send it. Quarkus answers before any code of the app runs, and with no body.
            try (var socket = new Socket(InetAddress.ofLiteral(Ports.LOOPBACK), app.port())) {
                socket.getOutputStream().write("GET /fruits/a%zz HTTP/1.0\r\nHost: localhost\r\n\r\n".getBytes(UTF_8));

                assertThat(new String(socket.getInputStream().readAllBytes(), UTF_8))
                        .containsPattern("^HTTP/1.[01] 400 ")
                        .doesNotContain("<html");
            }
        }

        @Test
        void exposesOnlyThePoolsMetrics() {
            List<String> samples = app.get("/metrics")
                    .body()
                    .lines()
                    .filter(line -> !line.startsWith("#"))
                    .toList();

            assertThat(samples)
                    .allMatch(line -> line.matches("(agroal|hikaricp)_.*"))
                    .anyMatch(line -> line.startsWith(kind.activeMetric + "{"))
                    .anyMatch(line -> line.startsWith(kind.waitingMetric + "{"))
                    .anyMatch(line ->
                            line.startsWith(kind.sizeMetric + "{") && line.endsWith(RunningApp.POOL_SIZE + ".0"));
        }
    }
}
