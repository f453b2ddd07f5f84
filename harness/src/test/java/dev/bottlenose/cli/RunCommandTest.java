package dev.bottlenose.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.awaitility.Awaitility.await;

import dev.bottlenose.Needs;
import dev.bottlenose.evidence.Journal;
import dev.bottlenose.evidence.Json;
import dev.bottlenose.report.ResultFile;
import dev.bottlenose.result.Cell;
import dev.bottlenose.result.Resource;
import dev.bottlenose.result.Result;
import dev.bottlenose.rig.Command;
import dev.bottlenose.rig.PrivateNetwork;
import dev.bottlenose.rig.Quotas;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The whole engine through the command line, with real processes. */
class RunCommandTest {
    private static final Duration PATIENCE = Duration.ofSeconds(60);

    @TempDir
    private Path folder;

    private final StringWriter printed = new StringWriter();

    private List<String> arguments(String fault, boolean database, String... options) throws IOException {
        Map<String, String> env =
                new HashMap<>(Map.of("CLASSPATH", System.getProperty("java.class.path"), "API_KEY", "very-secret"));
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
                        List.of("${java}", "-XX:TieredStopAtLevel=1", UnrulyService.class.getName(), fault, "${port}"),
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

    private Path out() {
        return folder.resolve("out");
    }

    private int execute(List<String> arguments) {
        PrintWriter writer = new PrintWriter(printed, true);
        return Main.commandLine().setOut(writer).setErr(writer).execute(arguments.toArray(String[]::new));
    }

    private void awaitAMeasuredWindow() {
        await().atMost(PATIENCE)
                .ignoreExceptions()
                .until(() -> Files.readString(out().resolve(Journal.FILE)).contains("\"MEASURE\""));
    }

    @Test
    void twoLaunchesGiveAnIntervalAndTheSavedRunDrawsAgainUnchanged() throws IOException {
        List<String> arguments = arguments("none", false, "--launches", "2", "--rate", "200");
        assertThat(execute(arguments)).as(printed::toString).isZero();
        Result result = ResultFile.read(out());

        assertThat(result.cells().getFirst().launches())
                .hasSize(2)
                .allSatisfy(rate -> assertThat(rate).isCloseTo(200, within(20.0)));
        assertThat(result.cells().getFirst().throughput().low()).isNotNull();
        assertThat(result.cells().getFirst().verdict().resource()).isEqualTo(Resource.RATE);
        assertThat(out().resolve("latency/cell-0.hgrm")).isNotEmptyFile();
        assertThat(execute(List.of("report", out().toString()))).isZero();
        assertThat(ResultFile.read(out())).isEqualTo(result);
        assertThat(execute(arguments)).isEqualTo(2);
        assertThat(printed.toString()).contains("never overwritten");
    }

    @Test
    void anAppThatNeverReconnectsIsStartedAgainForEachRoute() throws IOException {
        execute(arguments("none", true, "--network", "host,relay", "--duration", "500ms"));
        Result result = ResultFile.read(out());

        assertThat(result.failure()).isNull();
        assertThat(result.notes()).anyMatch(note -> note.contains("does not reconnect"));
        assertThat(result.cells()).hasSize(2).allSatisfy(cell -> {
            assertThat(cell.errors()).isEmpty();
            assertThat(cell.sqlPerRequest()).isEqualTo(1);
        });
        assertThat(result.cell("unruly", "relay").cpuMicrosPerRequest().forwarder())
                .isPositive();
        assertThat(result.cell("unruly", "host").cpuMicrosPerRequest().forwarder())
                .isNull();
        assertThat(result.ceilings()).hasSize(2).allMatch(ceiling -> ceiling.throughput() > 0);
    }

    @Test
    void firewallRulesAQuotaAndTheProfilerWorkInANamespaceOfTheRunsOwn() throws IOException {
        Needs.that(
                PrivateNetwork.unavailable().isEmpty() && Quotas.unavailable().isEmpty(),
                "nftables in a namespace, and CPU quotas");
        execute(arguments("none", true, "--firewall-rules", "100", "--quota", "app=0.05", "--profile"));

        assertThat(ResultFile.read(out()).profiles()).as(printed::toString).hasSize(1);
        Cell cell = ResultFile.read(out()).cells().getFirst();

        assertThat(cell.firewallRules()).isEqualTo(100);
        assertThat(cell.throughput().value() * cell.cpuMicrosPerRequest().app() / 1e6)
                .isBetween(0.01, 0.07);
    }

    @Test
    void theSearchFindsARateThatMeetsALooseObjective() throws IOException {
        execute(arguments("none", false, "--slo", "p50=500ms", "--duration", "500ms"));
        Result result = ResultFile.read(out());

        assertThat(result.slos().getFirst().rate())
                .isBetween(1.0, result.cells().getFirst().throughput().value());
    }

    @ParameterizedTest
    @CsvSource({"refuse, exit status 7, no licence for ***", "unready, was not ready after 3 s, answered 503"})
    void anAppThatDoesNotComeUpEndsTheRunWithTheCause(String fault, String cause, String detail) throws IOException {
        assertThat(execute(arguments(fault, false))).isEqualTo(1);

        assertThat(printed.toString()).contains(cause, detail).doesNotContain("very-secret");
        assertThat(ResultFile.read(out()).cells().getFirst().throughput()).isNull();
    }

    @ParameterizedTest
    @CsvSource({"crash, the last words", "hang, stopped answering under load"})
    void aFaultInMidWindowKeepsWhatWasMeasuredAndNothingOfThatWindow(String fault, String cause) throws IOException {
        List<String> arguments = arguments(fault, false, "--launches", "50");
        CompletableFuture<Integer> status = CompletableFuture.supplyAsync(() -> execute(arguments));
        awaitAMeasuredWindow();
        Files.createFile(folder.resolve("fault"));

        assertThat(status).succeedsWithin(PATIENCE).isEqualTo(1);
        Result result = ResultFile.read(out());
        assertThat(result.failure()).contains(cause);
        assertThat(result.cells().getFirst().requests()).isPositive();
        assertThat(result.cells().getFirst().errors()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aHarnessThatIsStoppedOrKilledLeavesNothingRunningAndItsEvidenceOpens(boolean killed) throws IOException {
        List<String> argv = Command.java(
                        "harness",
                        Main.class,
                        List.of("-XX:TieredStopAtLevel=1"),
                        arguments("none", true, "--launches", "50"))
                .argv();
        Process harness = new ProcessBuilder(argv)
                .redirectErrorStream(true)
                .redirectOutput(folder.resolve("harness.log").toFile())
                .start();
        try {
            awaitAMeasuredWindow();
            List<ProcessHandle> started = harness.descendants().toList();
            if (killed) {
                harness.destroyForcibly();
            } else {
                harness.destroy();
            }

            assertThat(started).hasSizeGreaterThan(3);
            // A zombie has no command, and stays for as long as init pleases.
            await().atMost(PATIENCE)
                    .until(() -> !harness.isAlive()
                            && started.stream()
                                    .allMatch(
                                            process -> process.info().command().isEmpty()));
        } finally {
            harness.destroyForcibly();
        }
        assertThat(Files.exists(out().resolve(ResultFile.NAME))).isEqualTo(!killed);
        assertThat(execute(List.of("report", out().toString()))).isEqualTo(1);
        assertThat(ResultFile.read(out()).failure()).contains(killed ? "did not reach its end" : "interrupted");
        assertThat(ResultFile.read(out()).cells().getFirst().requests()).isPositive();
    }

    @ParameterizedTest
    @CsvSource({
        "run --apps sprong, Did you mean \"spring\"?",
        "run --network past, past",
        "run --conections 1, --connections",
        "run nowhere.yaml, no such file"
    })
    void badInputExitsWithTwoAndNamesTheCause(String line, String message) {
        assertThat(execute(Stream.concat(Stream.of(line.split(" ")), Stream.of("--out", out().toString()))
                        .toList()))
                .isEqualTo(2);
        assertThat(printed.toString()).contains(message);
    }

    @Test
    void listNamesWhatIsBundled() {
        assertThat(execute(List.of("list"))).isZero();
        assertThat(printed.toString()).contains("pasta-ceiling", "quarkus", "crud", "relay");
    }
}
