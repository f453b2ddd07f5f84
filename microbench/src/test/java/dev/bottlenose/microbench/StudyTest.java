package dev.bottlenose.microbench;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bottlenose.evidence.Json;
import dev.bottlenose.microbench.Point.Bare;
import dev.bottlenose.microbench.Point.Load;
import dev.bottlenose.microbench.Point.Pooled;
import dev.bottlenose.microbench.jmh.Backend;
import dev.bottlenose.microbench.jmh.Cores;
import dev.bottlenose.microbench.jmh.PoolKind;
import dev.bottlenose.microbench.jmh.Primitive;
import dev.bottlenose.microbench.jmh.Threads;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

/** Runs each benchmark briefly, in real forks. */
class StudyTest {
    private final StringWriter progress = new StringWriter();

    @TempDir
    Path out;

    @Test
    void everyPrimitiveWakesAParkedWaiter() throws IOException {
        Cores cores = Cores.available().getLast();
        Summary summary = run(
                1,
                new Bare(Primitive.NONE, cores),
                new Bare(Primitive.PARK, cores),
                new Bare(Primitive.TRANSFER_QUEUE, cores),
                new Bare(Primitive.SYNCHRONOUS_QUEUE, cores),
                new Bare(Primitive.SEMAPHORE, cores));

        assertThat(summary.primitives())
                .hasSize(4)
                .allSatisfy(row -> assertThat(row.handoffMicros().p50()).isPositive());
    }

    @Test
    void joinsTheRoundsIntoJmhsJson() throws IOException {
        run(2, new Bare(Primitive.SEMAPHORE, null));

        JsonNode result = Json.MAPPER.readTree(out.resolve("jmh.json")).get(0);
        assertThat(result.at("/forks").asInt()).isEqualTo(2);
        assertThat(result.at("/params/primitive").asString()).isEqualTo("SEMAPHORE");
        assertThat(result.at("/primaryMetric/rawData")).hasSize(2);
        assertThat(progress.toString()).contains("2/2");
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void aPoolOnTheStubIsMeasuredAgainstItsControlAndProfiled() throws IOException {
        Pooled agroal = new Pooled(PoolKind.AGROAL, Backend.STUB, Plan.REFERENCE);
        Summary.PoolFigures figures = run(1, agroal, agroal.control()).pools().getFirst();

        assertThat(figures.holdMicros().value()).isGreaterThan((double) Plan.REFERENCE.latencyMicros());
        assertThat(figures.wakeUps().value()).isPositive();
        assertThat(figures.gross().contextSwitches().value()).isGreaterThan(1);
        assertThat(figures.net().systemMicros()).isNotNull();
        assertThat(out.resolve("report.html")).content().contains("1 ms, 100 on 50");
        assertThat(out.resolve("flame-agroal.html")).content().contains("tryTransfer");
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void bothPoolsHandOffRealConnectionsThroughTheRelay() throws IOException {
        Load load = new Load(5000, 4, Threads.PLATFORM, 4, 500);
        Summary summary = run(
                1,
                new Pooled(PoolKind.AGROAL, Backend.POSTGRES, load),
                new Pooled(PoolKind.HIKARI, Backend.POSTGRES, load));

        assertThat(summary.pools()).hasSize(2).allSatisfy(row -> {
            assertThat(row.holdMicros().value()).isGreaterThan((double) load.latencyMicros());
            assertThat(row.wakeUps().value()).isPositive();
        });
    }

    private Summary run(int rounds, Point... points) throws IOException {
        Plan plan = new Plan(List.of(List.of(points)));
        return new Study(plan, Duration.ofMillis(200), out, new PrintWriter(progress, true)).run(rounds);
    }
}
