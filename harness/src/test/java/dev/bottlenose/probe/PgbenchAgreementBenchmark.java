package dev.bottlenose.probe;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bottlenose.Needs;
import dev.bottlenose.evidence.Route;
import dev.bottlenose.rig.Affinity;
import dev.bottlenose.rig.Child;
import dev.bottlenose.rig.Command;
import dev.bottlenose.rig.Database;
import dev.bottlenose.rig.Engines;
import dev.bottlenose.rig.Processes;
import dev.bottlenose.scenario.Engine;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Holds the probe against real pgbench on the statements of {@code GET /fruits}, with the client on CPU 0 and the
 * database and forwarder on CPU 1. It needs a quiet machine, so it runs only when named:
 * {@code ./mvnw -pl harness test -Dtest=PgbenchAgreementBenchmark}.
 */
class PgbenchAgreementBenchmark {
    private static final String DB = "fruits";
    private static final Path SQL = Path.of("../domain/src/main/resources/db");
    private static final String FRUITS = "select f1_0.id,f1_0.description,f1_0.name from fruits f1_0";
    private static final String PRICES =
            "select sp1_0.fruit_id,sp1_0.store_id,sp1_0.price from store_fruit_prices sp1_0 where sp1_0.fruit_id = any (%s)";
    private static final Pattern TPS = Pattern.compile("tps = ([\\d.]+) \\(without initial connection time\\)");

    private static final int CONNECTIONS = 50;
    private static final int PAIRS = 4;
    private static final Duration WINDOW = Duration.ofSeconds(2);
    private static final double TOLERANCE = 0.15;

    @ParameterizedTest
    @ValueSource(strings = {"host", "relay", "pasta"})
    void theProbeAgreesWithPgbench(String network, @TempDir Path folder) throws IOException {
        Needs.program("pgbench");
        Needs.program("taskset");
        Needs.that(new Engines(Engine.EMBEDDED, null).path(network).unavailable() == null, network);
        var route = new Route(network, 0, 0);
        try (var processes = new Processes(folder);
                var probe = CeilingProbe.start(processes);
                var database = Database.start(
                        processes, new Database.Options(Engine.EMBEDDED, null, 2 * CONNECTIONS, Set.of(route)))) {
            database.create(DB, List.of(SQL.resolve("schema.sql"), SQL.resolve("rows.sql")));
            var transcript = (Transcript) new JdbcApp(database, DB).record("", 20, connection -> {
                JdbcApp.run(connection, FRUITS);
                JdbcApp.run(connection, PRICES.formatted("?"), (Object) new long[] {1, 2, 3, 4, 5, 6, 7, 8, 9, 10});
            });
            Path script =
                    Files.writeString(folder.resolve("fruits.sql"), FRUITS + ";\n" + PRICES.formatted(":ids") + ";\n");
            database.route(route);
            // Warms a forwarder that has a JIT, for both alike.
            probe.measure(database, DB, transcript, CONNECTIONS, WINDOW);
            database.pin(List.of(1), List.of(1));
            Affinity.pin(probe.handle(), List.of(0));

            double logRatios = 0;
            for (int pair = 0; pair < PAIRS; pair++) {
                // They take turns to go first, so that the machine's drift cancels.
                double early = pair % 2 == 0 ? pgbench(processes, database, script, pair) : 0;
                double ours = probe.measure(database, DB, transcript, CONNECTIONS, WINDOW);
                double theirs = pair % 2 == 0 ? early : pgbench(processes, database, script, pair);
                System.out.printf(Locale.ROOT, "%-6s probe %,7.0f/s  pgbench %,7.0f/s%n", network, ours, theirs);
                logRatios += Math.log(ours / theirs);
            }
            double ratio = Math.exp(logRatios / PAIRS);
            System.out.printf(Locale.ROOT, "%-6s probe over pgbench: %.3f%n", network, ratio);
            assertThat(ratio).isBetween(1 - TOLERANCE, 1 + TOLERANCE);
        }
    }

    private static double pgbench(Processes processes, Database database, Path script, int pair) {
        Command command = Command.of(
                        "pgbench-" + pair,
                        "pgbench",
                        "--no-vacuum",
                        "--protocol=prepared",
                        "--client=" + CONNECTIONS,
                        "--time=" + WINDOW.toSeconds(),
                        "--define=ids={1,2,3,4,5,6,7,8,9,10}",
                        "--file=" + script,
                        "--host=" + database.host(),
                        "--port=" + database.port(),
                        "--username=" + database.user(),
                        DB)
                .under(List.of("taskset", "-c", "0"))
                .env("PGPASSWORD", database.password());
        try (Child pgbench = processes.start(command)) {
            assertThat(pgbench.awaitExit(Duration.ofMinutes(1)))
                    .as(pgbench::logTail)
                    .hasValue(0);
            Matcher tps = TPS.matcher(pgbench.logTail());
            assertThat(tps.find()).as(pgbench::logTail).isTrue();
            return Double.parseDouble(tps.group(1));
        }
    }
}
