package dev.bottlenose.junit;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bottlenose.Needs;
import dev.bottlenose.evidence.Role;
import dev.bottlenose.experiment.Builds;
import dev.bottlenose.load.Sample;
import dev.bottlenose.result.Problem;
import dev.bottlenose.result.Result;
import dev.bottlenose.rig.AppImage;
import dev.bottlenose.rig.Child;
import dev.bottlenose.rig.Command;
import dev.bottlenose.rig.Engines;
import dev.bottlenose.rig.Ports;
import dev.bottlenose.rig.Processes;
import dev.bottlenose.rig.Programs;
import dev.bottlenose.scenario.App;
import dev.bottlenose.scenario.Engine;
import dev.bottlenose.scenario.Flow;
import dev.bottlenose.scenario.Option;
import dev.bottlenose.scenario.Request;
import dev.bottlenose.scenario.Scenario;
import java.net.URI;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The bundled apps' variants under the harness. Each is built on first use, so one run covers several. */
@Bottlenose
class VariantsTest {
    private static final String QUICK_START = "-XX:TieredStopAtLevel=1";
    private static final Scenario REACTIVE = Scenario.named("telemetry")
            .apps("quarkus-reactive-aot", "spring-reactive-aot")
            .with(Option.TELEMETRY, "tracing")
            .with(Option.JVM_ARGS, QUICK_START);

    @Test
    void trainedAppsStartWarmAndColdAndExportTheSame(Lab lab) {
        Result result = lab.run(REACTIVE.launches(1)
                .with(Option.WARMUP, "1s")
                .with(Option.DURATION, "1500ms")
                .with(Option.RATE, "1000")
                .with(Option.STARTS, "1")
                .with(Option.START_LIMIT, "1ms"));
        assertThat(result.failure()).isNull();
        assertThat(result.cells()).hasSize(2).allSatisfy(cell -> {
            assertThat(cell.engine()).isNull();
            assertThat(cell.errors()).isEmpty();
            assertThat(cell.spansPerRequest()).isBetween(0.06, 0.14);
            assertThat(cell.metricsExported())
                    .contains("http.server.requests", "jvm.memory.used")
                    .allMatch(name -> name.matches("http.server.requests.*|jvm.*"));
            assertThat(cell.problems()).noneMatch(problem -> problem.kind() == Problem.Kind.UNEQUAL_WORK);
        });
        assertThat(result.footprints()).hasSize(2).allSatisfy(footprint -> {
            assertThat(footprint.warm().logged())
                    .isLessThan(footprint.warm().firstResponse().value());
            assertThat(footprint.warm().cpus())
                    .isEqualTo(
                            result.cells().getFirst().placement().get(Role.APP).size());
            assertThat(footprint.idle().pss())
                    .isPositive()
                    .isLessThanOrEqualTo(footprint.idle().rss());
            assertThat(footprint.loaded().heap()).isPositive();
            assertThat(footprint.artifact().trainingSeconds()).isPositive();
            // The checkout may lie on a tmpfs.
            assertThat(footprint.meetsStartLimit())
                    .isEqualTo(result.notes().toString().contains("stayed in memory") ? null : false);
        });
    }

    @ParameterizedTest
    @CsvSource({"0, vert.x-eventloop-", "1, reactor-http-"})
    void aReactiveAppServesOnTheEventLoopWithoutTheOtherStacks(int index, String thread, @TempDir Path logs) {
        App app = REACTIVE.plan().apps().get(index);
        int port = Ports.free();
        try (Processes processes = new Processes(logs)) {
            Builds.ensure(app, processes, System.out::println);
            assertThat(AppImage.files(app).sources().keySet())
                    .map(file -> file.getFileName().toString())
                    .noneMatch(
                            name -> name.matches(".*(hibernate|agroal|Hikari|postgresql|tomcat-embed-core|webmvc).*"));
            Child child = processes.start(Command.of(
                            "app",
                            app.command().stream()
                                    .filter(word -> !word.contains("${"))
                                    .toList())
                    .in(app.directory())
                    .env(Map.of("PORT", Integer.toString(port), "OTLP_URL", "http://127.0.0.1:" + port)));
            child.await("to listen", () -> Ports.isOpen(port));
            assertThat(Sample.of(
                                    URI.create("http://127.0.0.1:" + port),
                                    new Flow(1, List.of(Request.get("/api/system/info"))),
                                    "0")
                            .getFirst()
                            .body())
                    .contains("\"thread\":\"" + thread);
        }
    }

    @Test
    void anAppRunsFromAnImageThatIsBuiltWithoutARegistry(Lab lab) {
        Needs.that(new Engines(Engine.PODMAN, null).path("host").unavailable() == null, "podman");
        Result result = lab.run(Scenario.fruits()
                .apps("quarkus")
                .with(Option.WORKLOAD, "webhooks")
                .with(Option.ENGINE, "embedded")
                .with(Option.CONTAINERS, "true")
                .with(Option.JVM_ARGS, QUICK_START)
                .launches(1)
                .with(Option.WARMUP, "2s")
                .with(Option.DURATION, "500ms")
                .with(Option.CONNECTIONS, "2"));
        assertThat(result.failure()).isNull();
        assertThat(result.cells().getFirst().requests()).isPositive();
        assertThat(Programs.run("podman", "images", "-a").text().lines())
                .noneMatch(line -> line.matches(".*(bottlenose|<none>).*"));
    }
}
