package dev.bottlenose.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.bottlenose.Needs;
import dev.bottlenose.evidence.Journal;
import dev.bottlenose.evidence.Role;
import dev.bottlenose.evidence.Window;
import dev.bottlenose.report.ResultFile;
import dev.bottlenose.result.Result;
import dev.bottlenose.rig.Command;
import dev.bottlenose.rig.Engines;
import dev.bottlenose.rig.Programs;
import dev.bottlenose.scenario.Engine;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What goes wrong in a run, with real processes. */
class FaultsTest extends UnrulyRun {
    private static final Duration PATIENCE = Duration.ofSeconds(60);

    private void awaitEvidence(String text) {
        await().atMost(PATIENCE)
                .ignoreExceptions()
                .until(() -> Files.readString(out().resolve(Journal.FILE)).contains(text));
    }

    private static Command harness(List<String> arguments) {
        return Command.java("harness", Main.class, List.of("-XX:TieredStopAtLevel=1"), arguments);
    }

    @ParameterizedTest
    @CsvSource({
        "refuse, exit status 7, no licence for ***",
        "unready, was not ready after 3 s, answered 503",
        "taken, exit status 1, BindException"
    })
    void anAppThatDoesNotComeUpEndsTheRunWithTheCause(String fault, String cause, String detail) throws IOException {
        assertThat(execute(arguments(fault, false))).isEqualTo(1);
        assertThat(printed.toString()).contains(cause, detail).doesNotContain("very-secret");
        assertThat(ResultFile.read(out()).cells().getFirst().throughput()).isNull();
    }

    @ParameterizedTest
    @CsvSource({"crash, the last words", "hang, stopped answering under load", "hoard, OutOfMemoryError"})
    void aFaultInMidWindowKeepsWhatWasMeasuredAndNothingOfThatWindow(String fault, String cause) throws IOException {
        List<String> arguments = arguments(fault, false, "--launches", "50");
        CompletableFuture<Integer> status = CompletableFuture.supplyAsync(() -> execute(arguments));
        awaitEvidence("\"MEASURE\"");
        Files.createFile(folder.resolve("fault"));
        assertThat(status).succeedsWithin(PATIENCE).isEqualTo(1);
        Result result = ResultFile.read(out());
        assertThat(result.failure()).contains(cause);
        assertThat(result.cells().getFirst().requests()).isPositive();
        assertThat(result.cells().getFirst().errors()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"LOAD, host, netty-driver", "DATABASE, host, postgres", "FORWARDER, relay, relay"})
    void aPartThatDiesInMidWindowIsNamedWithItsLog(Role role, String network, String name) throws IOException {
        List<String> arguments = arguments("none", role != Role.LOAD, "--duration", "60s", "--network", network);
        CompletableFuture<Integer> status = CompletableFuture.supplyAsync(() -> execute(arguments));
        awaitEvidence("\"MEASURE\"");
        try (InputStream in = Files.newInputStream(out().resolve(Journal.FILE))) {
            // The run is in this JVM, and has put the handles of what it started on record.
            long pid = Journal.read(in)
                    .last(Window.class)
                    .orElseThrow()
                    .readings()
                    .usage()
                    .get(role)
                    .pid();
            ProcessHandle.current()
                    .children()
                    .filter(child -> child.pid() == pid)
                    .forEach(ProcessHandle::destroyForcibly);
        }

        assertThat(status).succeedsWithin(PATIENCE).isEqualTo(1);
        Result result = ResultFile.read(out());
        assertThat(result.failure()).contains(name + " ended with exit status", name + ".log");
        assertThat(result.cells().getFirst().requests()).isPositive();
        assertThat(result.cells().getFirst().errors()).isEmpty();
    }

    @Test
    void aDiskThatFillsEndsTheRunAndWhatWasMeasuredOpens() throws IOException {
        Needs.that(Programs.run("unshare", "-cm", "true").ok(), "a mount namespace");
        Path kept = folder.resolve("kept");
        Programs.Output run = Programs.run(
                harness(arguments("none", false, "--launches", "50"))
                        .under(List.of(
                                "unshare",
                                "-cm",
                                "--keep-caps",
                                "sh",
                                "-c",
                                "mount -t tmpfs -o size=12k none \"$0\"; \"$@\"; status=$?; cp -r \"$0\" \"$0/../kept\"; exit $status",
                                Files.createDirectory(out()).toString())),
                PATIENCE);
        assertThat(run.status()).as(run.text()).isEqualTo(3);
        assertThat(run.text()).contains("No space left on device").doesNotContain("\tat ");
        assertThat(execute(List.of("report", kept.toString()))).isEqualTo(1);
        assertThat(ResultFile.read(kept).cells().getFirst().requests()).isPositive();
    }

    @ParameterizedTest
    @CsvSource({"TERM, host, MEASURE", "KILL, host, MEASURE", "INT, host, Setup", "KILL, vxlan, MEASURE"})
    void aHarnessThatIsStoppedOrKilledLeavesNothingRunningAndItsEvidenceOpens(
            String signal, String network, String phase) throws IOException {
        Needs.that(new Engines(Engine.EMBEDDED, null).path(network).unavailable() == null, network);
        String links = Programs.run("ip", "-br", "link").text();
        // A shell's background job starts deaf to SIGINT, and so may this JVM.
        Process harness = new ProcessBuilder(harness(arguments("none", true, "--launches", "50", "--network", network))
                        .under(List.of("env", "--default-signal=INT"))
                        .argv())
                .redirectErrorStream(true)
                .redirectOutput(folder.resolve("harness.log").toFile())
                .start();
        try {
            awaitEvidence("\"" + phase + "\"");
            List<ProcessHandle> started = harness.descendants().toList();
            Programs.run("sh", "-c", "kill -s " + signal + " " + harness.pid());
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
        boolean killed = signal.equals("KILL");
        assertThat(Programs.run("ip", "-br", "link").text()).isEqualTo(links);
        assertThat(Files.exists(out().resolve(ResultFile.NAME))).isEqualTo(!killed);
        assertThat(execute(List.of("report", out().toString()))).isEqualTo(1);
        Result result = ResultFile.read(out());
        // The run in the private namespace is told to stop, and says so.
        assertThat(result.failure())
                .contains(killed && network.equals("host") ? "did not reach its end" : "interrupted");
        assertThat(result.cells().getFirst().requests() > 0).isEqualTo(phase.equals("MEASURE"));
        if (phase.equals("MEASURE")) {
            assertThat(out().resolve("logs/unruly.log")).content().containsOnlyOnce("serving with ***");
        }
    }
}
