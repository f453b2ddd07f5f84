package dev.bottlenose.rig;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import dev.bottlenose.Needs;
import dev.bottlenose.evidence.Route;
import dev.bottlenose.scenario.BadInputException;
import dev.bottlenose.scenario.Engine;
import dev.bottlenose.sense.Backends;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Real PostgreSQL, on each engine and behind each forwarder. */
class DatabaseTest {
    @TempDir
    Path logs;

    @ParameterizedTest
    @CsvSource({"EMBEDDED, relay", "EMBEDDED, pasta", "PODMAN, pasta", "DOCKER, docker-proxy"})
    void rowsOutlastAChangeOfRouteAndQueriesTakeTheNewOne(Engine engine, String network) throws SQLException {
        Route forwarded = new Route(network, 0, 0);
        Optional<String> obstacle =
                Optional.ofNullable(new Engines(engine, null).path(network).unavailable());
        if (engine == Engine.DOCKER) {
            // Its daemon needs root and changes the machine's firewall, so CI has none.
            Assumptions.assumeTrue(obstacle.isEmpty(), obstacle.orElse(""));
        }
        Needs.that(obstacle.isEmpty(), network + " on " + engine + ": " + obstacle.orElse(""));
        List<ProcessHandle> started = new ArrayList<>();
        try (Processes processes = new Processes(logs);
                Database database = Database.start(
                        processes, new Database.Options(engine, null, 5, Set.of(Route.HOST, forwarded)))) {
            assertThat(database.engine()).isEqualTo(engine);
            assertThat(database.link().forwarder()).isEmpty();
            assertThat(query(database, "SHOW listen_addresses")).isEqualTo("127.0.0.1");
            database.create("shop", List.of());
            started.add(database.server());

            database.route(forwarded);
            List<Integer> cpu = Topology.read().allowed().subList(0, 1);
            database.pin(cpu, cpu);
            ProcessHandle forwarder = database.link().forwarder().orElseThrow();
            started.addAll(List.of(database.server(), forwarder));

            Duration before = forwarder.info().totalCpuDuration().orElseThrow();
            await().pollDelay(Duration.ZERO)
                    .until(() -> query(database, "SELECT repeat('x', 20000000)").length() > 0
                            && forwarder.info().totalCpuDuration().orElseThrow().compareTo(before) > 0);
            assertThat(query(database, "SELECT count(*) FROM pg_database WHERE datname = 'shop'"))
                    .isEqualTo("1");
            assertThat(Path.of("/proc/" + database.server().pid() + "/status"))
                    .content()
                    .contains("Cpus_allowed_list:\t" + cpu.getFirst() + "\n");
            assertThatThrownBy(() -> DriverManager.getConnection(database.jdbcUrl("shop"), database.user(), "guess"))
                    .hasMessageContaining("password authentication failed");
        }
        await().until(() -> started.stream()
                .allMatch(process -> ProcessTree.threadIds(process).count() <= 1
                        && process.info().arguments().isEmpty()));
        if (engine != Engine.EMBEDDED) {
            assertThat(Programs.run(engine.toString(), "ps", "-a").text()
                            + Programs.run(engine.toString(), "images").text())
                    .doesNotContain("bottlenose-");
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"postgres", "relay"})
    void aServerOrForwarderThatDiesIsNamedWithItsLog(String name) {
        Route relayed = new Route("relay", 0, 0);
        try (Processes processes = new Processes(logs)) {
            Database database =
                    Database.start(processes, new Database.Options(Engine.EMBEDDED, null, 5, Set.of(relayed)));
            database.route(relayed);

            (name.equals("relay") ? database.link().forwarder().orElseThrow() : database.server()).destroy();

            await().untilAsserted(() -> assertThatThrownBy(
                            () -> database.connect(Database.ADMIN).close())
                    .hasMessageContainingAll(name + " ended with exit status", name + ".log"));
        }
    }

    @Test
    void anImageThatTheUserNamedRunsWithTheSettingsOfAnyVersion() throws SQLException {
        Needs.that(new Engines(Engine.PODMAN, null).path("host").unavailable() == null, "podman");
        try (Processes processes = new Processes(logs);
                Database database = Database.start(
                        processes,
                        new Database.Options(
                                Engine.AUTO, PostgresImage.build(processes, Engine.PODMAN), 5, Set.of(Route.HOST)))) {
            assertThat(database.engine()).isEqualTo(Engine.PODMAN);
            assertThat(query(database, "SHOW io_method")).isNotEqualTo("sync");
        }
    }

    @Test
    void aDelayLengthensEachRoundTrip() {
        Route delayed = new Route("host", 0, 5000);
        try (Processes processes = new Processes(logs);
                Database database =
                        Database.start(processes, new Database.Options(Engine.EMBEDDED, null, 5, Set.of(delayed)))) {
            database.route(delayed);
            assertThat(Backends.roundTrip(database.connect(Database.ADMIN)))
                    .isGreaterThanOrEqualTo(Duration.ofMillis(5));
        }
    }

    @Test
    void aPathThatAnEngineLacksIsRefusedAndNeverReplaced() {
        assertThatThrownBy(() -> new Engines(Engine.PODMAN, null).choose(List.of(new Route("vxlan", 0, 0))))
                .isInstanceOf(UnavailableException.class)
                .hasMessageContaining("--engine embedded");
        assertThatThrownBy(() -> new Engines(Engine.AUTO, null).choose(List.of(new Route("pesto", 0, 0))))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining("host, relay, pasta");
    }

    private static String query(Database database, String sql) throws SQLException {
        try (Connection connection = database.connect(Database.ADMIN);
                Statement statement = connection.createStatement();
                ResultSet rows = statement.executeQuery(sql)) {
            assertThat(rows.next()).isTrue();
            return rows.getString(1);
        }
    }
}
