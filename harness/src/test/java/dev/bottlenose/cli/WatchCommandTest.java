package dev.bottlenose.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.bottlenose.Needs;
import dev.bottlenose.evidence.Route;
import dev.bottlenose.report.ResultFile;
import dev.bottlenose.result.Cell;
import dev.bottlenose.result.Component;
import dev.bottlenose.rig.Command;
import dev.bottlenose.rig.Processes;
import dev.bottlenose.rig.Quotas;
import dev.bottlenose.sense.Sockets;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class WatchCommandTest {
    @TempDir
    private Path folder;

    private final StringWriter printed = new StringWriter();

    private int watch(long pid, String duration) {
        PrintWriter writer = new PrintWriter(printed, true);
        return Main.commandLine()
                .setOut(writer)
                .setErr(writer)
                .execute(
                        "watch",
                        "--pid",
                        Long.toString(pid),
                        "--duration",
                        duration,
                        "--out",
                        folder.resolve("out").toString());
    }

    @Test
    void namesASaturatedForwarderUnderWrkAndInventsNoThroughput() throws IOException {
        Needs.program("wrk");
        Needs.that(Quotas.unavailable().isEmpty(), "CPU quotas");
        try (HandStarted app = new HandStarted(folder, new Route("relay", 0, 0), "lookups=3");
                Quotas quotas = new Quotas(app.processes)) {
            quotas.set(app.database.link().forwarder().orElseThrow(), 0.05);
            app.processes.start(Command.of("wrk", "wrk", "-t1", "-c8", "-d60", app.url() + "/work"));
            await().until(() -> Sockets.around(app.service.handle()).clients() >= 8);

            watch(app.service.handle().pid(), "4s");

            Cell cell = ResultFile.read(folder.resolve("out")).cells().getFirst();
            assertThat(cell.verdict().component()).as(printed::toString).isEqualTo(Component.FORWARDER);
            assertThat(cell.throughput()).isNull();
            assertThat(cell.requests()).isNull();
            assertThat(cell.bounds()).isNotEmpty().allMatch(bound -> bound.ceiling() == null);
            assertThat(printed.toString()).contains("load wrk", "database postgres");
        }
    }

    @Test
    void aProcessWithoutClientsGetsNoVerdict() {
        try (Processes processes = new Processes(folder)) {
            assertThat(watch(
                            processes
                                    .start(Command.of("idle", "sleep", "60"))
                                    .handle()
                                    .pid(),
                            "1s"))
                    .isEqualTo(1);
        }
        assertThat(printed.toString()).contains("Start the load first");
        assertThat(ResultFile.read(folder.resolve("out")).cells()).isEmpty();
    }

    @Test
    void aProcessThatDoesNotExistIsBadInput() {
        assertThat(watch(Integer.MAX_VALUE, "1s")).isEqualTo(2);
        assertThat(folder.resolve("out")).doesNotExist();
    }
}
