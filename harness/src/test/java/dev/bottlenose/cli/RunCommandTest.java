package dev.bottlenose.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.bottlenose.Needs;
import dev.bottlenose.report.ResultFile;
import dev.bottlenose.result.Cell;
import dev.bottlenose.result.Resource;
import dev.bottlenose.result.Result;
import dev.bottlenose.rig.Engines;
import dev.bottlenose.rig.Firewall;
import dev.bottlenose.rig.Quotas;
import dev.bottlenose.scenario.Engine;
import java.io.IOException;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The whole engine through the command line, with real processes. */
class RunCommandTest extends UnrulyRun {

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
                Firewall.unavailable().isEmpty() && Quotas.unavailable().isEmpty(),
                "nftables in a namespace, and CPU quotas");
        execute(arguments(
                "none", true, "--firewall-rules", "100", "--quota", "app=0.1", "--profile", "--duration", "1s"));

        assertThat(ResultFile.read(out()).profiles()).as(printed::toString).hasSize(1);
        Cell cell = ResultFile.read(out()).cells().getFirst();

        assertThat(cell.firewallRules()).isEqualTo(100);
        assertThat(cell.throughput().value() * cell.cpuMicrosPerRequest().app() / 1e6)
                .isBetween(0.02, 0.14);
    }

    @Test
    void theSearchFindsARateThatMeetsALooseObjective() throws IOException {
        execute(arguments("none", false, "--slo", "p50=500ms", "--duration", "500ms"));
        Result result = ResultFile.read(out());

        assertThat(result.slos().getFirst().rate())
                .isBetween(1.0, result.cells().getFirst().throughput().value());
    }

    @Test
    void pathsBeforeTheAppAreProvenByTheirCounters() throws IOException {
        Needs.that(new Engines(Engine.EMBEDDED, null).path("vxlan").unavailable() == null, "vxlan");
        execute(arguments(
                "none", false, "--network", "host,relay,veth,vxlan", "--path-before", "app", "--duration", "500ms"));
        Result result = ResultFile.read(out());
        assertThat(result.failure()).isNull();
        assertThat(result.cells()).allSatisfy(cell -> assertThat(cell.errors()).isEmpty());
        assertThat(result.cell("unruly", "vxlan").path().packets())
                .isGreaterThan(3 * result.cell("unruly", "veth").path().packets());
        assertThat(result.cell("unruly", "relay").cpuMicrosPerRequest().forwarder())
                .isPositive();
        assertThat(printed.toString()).contains("Paths before the app", "packets on tunnel0");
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
