package dev.bottlenose.probe;

import static dev.bottlenose.probe.JdbcApp.run;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.bottlenose.evidence.Route;
import dev.bottlenose.rig.Database;
import dev.bottlenose.rig.Processes;
import dev.bottlenose.rig.RunFailedException;
import dev.bottlenose.scenario.Engine;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class CeilingProbeTest {
    private static final String DB = "shop";
    private static final Route RELAY = new Route("relay", 0, 0);
    private static final Duration BRIEFLY = Duration.ofMillis(300);

    private Path logs;
    private Processes processes;
    private Database database;
    private JdbcApp app;
    private CeilingProbe probe;

    @BeforeAll
    void start(@TempDir Path folder) throws IOException {
        logs = folder.resolve("logs");
        processes = new Processes(logs);
        probe = CeilingProbe.start(processes);
        database =
                Database.start(processes, new Database.Options(Engine.EMBEDDED, null, 10, Set.of(Route.HOST, RELAY)));
        database.create(DB, List.of(Files.writeString(folder.resolve("init.sql"), """
                CREATE TABLE items AS SELECT 1 AS id;
                CREATE FUNCTION add_item() RETURNS void LANGUAGE sql AS 'INSERT INTO items VALUES (2)';
                """)));
        app = new JdbcApp(database, DB);
    }

    @AfterAll
    void stop() {
        probe.close();
        database.close();
        processes.close();
    }

    @Test
    void recordsTransactionsWithTheirTextAndBinaryValues() {
        String awkward = "it's\n\t\"é\", $2 = NULL\r\n";
        Recording recording = app.record("prepareThreshold=-1", 2, connection -> {
            connection.setAutoCommit(false);
            run(
                    connection,
                    "select ?, ?::int\nfrom items where id = any(?) or id = ?",
                    awkward,
                    null,
                    new long[] {1, 2},
                    7L);
            connection.commit();
        });

        List<Statement> request = List.of(
                new Statement("BEGIN", List.of()),
                new Statement(
                        "select $1, $2::int\nfrom items where id = any($3) or id = $4",
                        Arrays.asList(awkward, null, "{1,2}", "7")),
                new Statement("COMMIT", List.of()));
        assertThat(((Transcript) recording).transactions()).containsExactly(request, request);
        assertThat(measure(recording)).isPositive();
    }

    @Test
    void replaysTheSimpleProtocolWithSeveralCommandsInAStatement() {
        Recording recording = app.record("preferQueryMode=simple", 3, connection -> {
            run(connection, "select * from items where id = ?", 1);
            try (var statement = connection.createStatement()) {
                statement.execute("begin read write; select 1; commit");
            }
        });

        assertThat(measure(recording)).isPositive();
    }

    @Test
    void replaysAParameterWhoseTypeTheServerCannotInfer() {
        assertThat(measure(app.record("", 1, c -> run(c, "select * from items where ? is null or id = ?", 1, 1))))
                .isPositive();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            insert into items values (2)                         | writes
            select add_item()                                    | writes
            begin read write; insert into items values (2); end  | writes
            select * from items for update                       | locks rows
            select pg_advisory_xact_lock(1)                      | advisory locks
            ;                                                    | no statements
            """)
    void refusesWhatCannotBeReplayedConcurrently(String sql, String reason) {
        assertThat(app.record("", 1, connection -> run(connection, sql)))
                .isInstanceOfSatisfying(
                        Recording.Refused.class,
                        refused -> assertThat(refused.reason()).contains(reason));
    }

    @Test
    void refusesAStatementThatNeedsTheAppsSession() throws SQLException {
        try (Connection connection = database.connect(DB)) {
            run(connection, "create temporary table mine (id int)");

            assertThat(app.record("", 1, _ -> run(connection, "select * from mine")))
                    .isInstanceOfSatisfying(
                            Recording.Refused.class,
                            refused -> assertThat(refused.reason()).contains("\"mine\" does not exist"));
        }
    }

    @Test
    void leavesNoValueInTheLogsAndLoggingOffEvenIfTheRequestsFail() throws Exception {
        assertThatThrownBy(() -> app.record("", 1, connection -> {
                    run(connection, "select ?", "a secret token");
                    throw new SQLException("the app fell over");
                }))
                .hasMessageContaining("the app fell over");

        try (Connection connection = database.connect(DB);
                var statement = connection.createStatement();
                ResultSet setting = statement.executeQuery("show log_statement");
                Stream<Path> files = Files.list(logs)) {
            setting.next();
            assertThat(setting.getString(1)).isEqualTo("none");
            assertThat(files)
                    .isNotEmpty()
                    .allSatisfy(log -> assertThat(log).content().doesNotContain("a secret token"));
        }
    }

    @Test
    void countsRequestsAndNotStatementsOnEveryRoute() {
        // Two sleeps of 10 ms a request allow four connections 200 requests a second, and twice as many statements.
        Recording recording = app.record("", 2, connection -> {
            run(connection, "select pg_sleep(0.01)");
            run(connection, "select pg_sleep(0.01)");
        });

        for (Route route : List.of(RELAY, Route.HOST)) {
            database.route(route);
            assertThat(measure(recording)).as("%s", route).isBetween(40.0, 220.0);
        }
    }

    @Test
    void givesNoFigureIfAStatementFailsAndStaysUsable() {
        var failing = new Transcript(List.of(List.of(new Statement("select 1 / (id - id) from items", List.of()))), 1);

        assertThatThrownBy(() -> measure(failing))
                .isInstanceOf(RunFailedException.class)
                .hasMessageContaining("22012");
        assertThat(measure(app.record("", 1, connection -> run(connection, "select 1"))))
                .isPositive();
    }

    @Test
    void saysSoIfTheServerHasTooFewConnections() {
        var transcript = (Transcript) app.record("", 1, connection -> run(connection, "select 1"));

        assertThatThrownBy(() -> probe.measure(database, DB, transcript, 25, BRIEFLY))
                .hasMessageContaining("too many clients");
    }

    @Test
    void logsInWithScramAsTheOfficialImagesAsk() throws SQLException {
        try (Connection admin = database.connect(Database.ADMIN)) {
            run(admin, """
                    DO $$ BEGIN EXECUTE format('COPY (SELECT ''host all all all scram-sha-256'') TO %L',
                                               current_setting('hba_file')); END $$""");
        }
        database.route(Route.HOST);

        assertThat(measure(app.record("", 1, connection -> run(connection, "select 1"))))
                .isPositive();
    }

    private double measure(Recording recording) {
        assertThat(recording).isInstanceOf(Transcript.class);
        return probe.measure(database, DB, (Transcript) recording, 4, BRIEFLY);
    }
}
