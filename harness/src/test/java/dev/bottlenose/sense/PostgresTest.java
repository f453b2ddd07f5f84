package dev.bottlenose.sense;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.entry;
import static org.awaitility.Awaitility.await;

import dev.bottlenose.evidence.Readings.Sessions;
import dev.bottlenose.evidence.Role;
import dev.bottlenose.evidence.Route;
import dev.bottlenose.evidence.Sql;
import dev.bottlenose.rig.Command;
import dev.bottlenose.rig.Database;
import dev.bottlenose.rig.Processes;
import dev.bottlenose.scenario.Engine;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.FutureTask;
import java.util.concurrent.atomic.AtomicLong;
import org.assertj.core.util.DoubleComparator;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PostgresTest {
    private static Processes processes;
    private static Database server;
    private static Connection postgres;
    private static Connection harness;

    @BeforeAll
    static void start(@TempDir Path logs) throws SQLException {
        processes = new Processes(logs);
        server = Database.start(processes, new Database.Options(Engine.EMBEDDED, null, 10, Set.of(Route.HOST)));
        server.create("shop", List.of());
        server.create("other", List.of());
        postgres = server.connect(Database.ADMIN);
        harness = server.connect("shop");
        run(harness, "create table \"Odd items\" (id int)", "create table still (id int)");
    }

    @AfterAll
    static void stop() {
        processes.close();
    }

    private static Connection app(String database) throws SQLException {
        return DriverManager.getConnection(server.jdbcUrl(database), server.user(), server.password());
    }

    private static void run(Connection connection, String... statements) throws SQLException {
        try (Statement statement = connection.createStatement()) {
            for (String sql : statements) {
                statement.execute(sql);
            }
        }
    }

    @Test
    void countsTheAppsStatementsAndRowsAndNobodyElses() throws SQLException {
        try (Connection app = app("shop");
                Connection neighbour = app("other")) {
            run(harness, "insert into still values (1)");
            SqlCounter counter = SqlCounter.begin(postgres, harness, "shop");
            run(app, "begin", "insert into \"Odd items\" values (1), (2), (3)", "commit");
            run(app, "delete from \"Odd items\" where id = 1", "select 1");
            run(neighbour, "select 2");

            Sql sql = counter.end();

            assertThat(sql.statements()).isEqualTo(3);
            assertThat(sql.transactionStatements()).isEqualTo(2);
            assertThat(sql.executionSeconds()).isPositive();
            assertThat(sql.rowsAdded()).containsExactly(entry("\"Odd items\"", 2L));
            assertThat(SqlCounter.begin(postgres, harness, "shop").end())
                    .isEqualTo(new Sql(0, 0, 0, Map.of(), List.of()));
        }
    }

    @Test
    void doesNotCallTablesUnchangedThatItCouldNotCount() {
        TableSizes partial = new TableSizes(Map.of("small", 1L), false);

        assertThat(partial.since(partial)).isNull();
    }

    @Test
    void tellsSessionsThatWaitForALockFromThoseThatWaitForTheApp() throws Exception {
        try (Connection holder = app("shop");
                Connection waiter = app("shop");
                Connection _ = app("other");
                Observer observer = new Observer()) {
            run(holder, "begin", "lock table still");
            var blocked = new FutureTask<>(() -> {
                run(waiter, "select * from still");
                return true;
            });
            Thread.ofPlatform().start(blocked);
            await().until(() -> count("select count(*) from pg_locks where not granted") == 1);
            await().until(() -> Backends.of(postgres, "shop").size() == 2);
            Observation observation =
                    observer.prepare(new Subject(Map.of(Role.DATABASE, server.server()), null, postgres, "shop"));

            observation.start();
            await().until(() ->
                    count("select sum(calls) from pg_stat_statements where query like 'select case when state%'") >= 2);
            observation.stop();
            run(holder, "commit");
            blocked.get();

            Sessions sessions = observation.readings().sessions();
            assertThat(sessions)
                    .usingRecursiveComparison()
                    .ignoringFields("samples")
                    .withComparatorForType(new DoubleComparator(1e-6), Double.class)
                    .isEqualTo(new Sessions(0, 2, 0, 1, Map.of("Lock/relation", 1.0)));
        }
    }

    private static long count(String sql) throws SQLException {
        AtomicLong count = new AtomicLong();
        Rows.each(postgres, sql, List.of(), row -> count.set(row.getLong(1)));
        return count.get();
    }

    @Test
    void timesAnEmptyQuery() {
        assertThat(Backends.roundTrip(harness)).isBetween(Duration.ofNanos(2000), Duration.ofSeconds(1));
    }

    @ParameterizedTest
    @ValueSource(strings = {"host", "relay"})
    void followsARealClientsSocketsToWhoeverAnswers(String network, @TempDir Path logs) {
        Route route = new Route(network, 0, 0);
        try (Processes own = new Processes(logs)) {
            Database database = Database.start(own, new Database.Options(Engine.EMBEDDED, null, 10, Set.of(route)));
            database.route(route);
            String connect = "exec 3<>/dev/tcp/127.0.0.1/" + database.port() + "; read";
            ProcessHandle client = own.start(
                            Command.of("client", "bash", "-c", connect).withPipes())
                    .handle();

            await().untilAsserted(() -> assertThat(Sockets.around(client).roles())
                    .containsEntry(
                            route.isDirect() ? Role.DATABASE : Role.FORWARDER,
                            database.link().forwarder().orElse(database.server())));
        }
    }
}
