package dev.bottlenose.load;

import static dev.bottlenose.load.Loads.BRIEF;
import static dev.bottlenose.load.Loads.CREATE_AND_DELETE;
import static dev.bottlenose.load.Loads.GET;
import static dev.bottlenose.load.Loads.PATIENT;
import static dev.bottlenose.load.Loads.closed;
import static dev.bottlenose.load.Loads.open;
import static java.time.Duration.ZERO;
import static java.time.Duration.ofMillis;
import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import dev.bottlenose.evidence.ErrorKind;
import dev.bottlenose.evidence.Traffic;
import dev.bottlenose.scenario.Flow;
import dev.bottlenose.scenario.Request;
import dev.bottlenose.scenario.Workload;
import java.io.IOException;
import java.net.Socket;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.Test;

class NettyDriverTest extends WarmDriver {
    @Test
    void countsWhatTheServerSaw() throws IOException {
        try (var server = RawServer.ok()) {
            Traffic traffic = run(new Load(server.uri(), GET, 5, null, BRIEF, BRIEF, PATIENT, 1));

            assertThat(traffic.errors()).isEmpty();
            assertThat(traffic.sent()).isEqualTo(server.requests());
            assertThat(traffic.successes()).isPositive().isLessThan(traffic.sent());
            assertThat(traffic.slices().stream().mapToLong(Long::longValue).sum())
                    .isEqualTo(traffic.successes());
            assertThat(traffic.bytesRead()).isEqualTo(39 * traffic.successes());
            assertThat(traffic.seconds()).isEqualTo(0.3);
            assertThat(traffic.connectionsOpened()).isZero();
            assertThat(traffic.lag()).isNull();
            assertThat(server.accepted()).isEqualTo(5);
        }
    }

    @Test
    void keepsTheLoadOnUntilAtEndHasReturned() throws IOException {
        try (var server = RawServer.ok()) {
            Traffic traffic = driver.run(closed(server.uri(), GET), () -> {}, () -> {
                long before = server.requests();
                await().until(() -> server.requests() > before + 100);
            });

            assertThat(traffic.sent()).isGreaterThan(traffic.successes() + 100);
        }
    }

    @Test
    void keepsConnectionsBetweenWindowsAndReplacesThoseTheServerClosed() throws IOException {
        try (var first = RawServer.ok();
                var second = RawServer.ok()) {
            run(closed(first.uri(), GET));
            run(closed(second.uri(), GET));
            run(closed(first.uri(), GET));
            assertThat(first.accepted()).isEqualTo(4);

            first.closeConnections();
            assertThat(run(closed(first.uri(), GET)).errors()).isEmpty();
            assertThat(first.accepted()).isEqualTo(8);

            run(new Load(first.uri(), GET, 1, null, ZERO, ofMillis(1), PATIENT, 1));
            await().until(() -> first.open() == 1);
        }
    }

    @Test
    void resendsWhenAKeptConnectionIsClosedJustAsItIsUsed() throws IOException {
        Set<Socket> used = ConcurrentHashMap.newKeySet();
        Set<Socket> expired = ConcurrentHashMap.newKeySet();
        try (var server = new RawServer(exchange -> {
            used.add(exchange.socket());
            if (expired.contains(exchange.socket())) {
                exchange.socket().close();
            } else {
                exchange.answer(200, "");
            }
        })) {
            run(closed(server.uri(), GET));
            expired.addAll(used);

            assertThat(run(closed(server.uri(), GET)).errors()).isEmpty();
            assertThat(server.accepted()).isEqualTo(8);
        }
    }

    @Test
    void finishesEveryFlowThatBeganAndNeverRepeatsAUniqueValue() throws IOException {
        var store = new ItemStore();
        try (var server = new RawServer(store)) {
            assertThat(run(closed(server.uri(), CREATE_AND_DELETE)).errors()).isEmpty();
            assertThat(run(open(server.uri(), CREATE_AND_DELETE, 102, BRIEF)).errors())
                    .isEmpty();

            assertThat(store.seen).isNotEmpty();
            assertThat(store.present).isEmpty();
        }
    }

    @Test
    void aFailedStepEndsItsFlow() throws IOException {
        try (var server = new RawServer(exchange -> exchange.answer(201, "{}"))) {
            Traffic traffic = run(closed(server.uri(), CREATE_AND_DELETE));

            assertThat(traffic.errors()).isEqualTo(Map.of(ErrorKind.CAPTURE, server.requests()));
            assertThat(traffic.firstError()).isEqualTo("POST /items answered without a value at /id");
        }
    }

    @Test
    void mixesFlowsByWeight() throws IOException {
        var rare = new AtomicLong();
        var mix = new Workload(
                "mix", List.of(new Flow(3, List.of(Request.get("/a"))), new Flow(1, List.of(Request.get("/b")))));
        try (var server = new RawServer(exchange -> {
            rare.addAndGet(exchange.line().equals("GET /b") ? 1 : 0);
            exchange.answer(200, "");
        })) {
            driver.run(closed(server.uri(), mix), () -> {}, () -> await().until(() -> server.requests() > 2000));

            assertThat(rare.doubleValue() / server.requests()).isBetween(0.2, 0.3);
        }
    }

    @Test
    void anOpenLoopSendsRequestsNotFlowsAtItsRate() throws IOException {
        try (var server = new RawServer(new ItemStore())) {
            Traffic traffic = run(open(server.uri(), CREATE_AND_DELETE, 200, ofSeconds(1)));

            assertThat(traffic.throughput()).isBetween(160.0, 240.0);
            assertThat(traffic.lag().micros().getTotalCount()).isBetween(160L, 240L);
        }
    }

    @Test
    void aServerThatStallsOneTenthOfTheTimeShowsInTheOpenLoopP99() throws IOException {
        var stallEnds = new AtomicLong(System.nanoTime());
        try (var server = new RawServer(exchange -> {
            Thread.sleep(Math.max(0, (stallEnds.get() - System.nanoTime()) / 1_000_000));
            exchange.answer(200, "");
        })) {
            Traffic traffic = driver.run(
                    open(server.uri(), GET, 1000, ofSeconds(2)),
                    () -> stallEnds.set(System.nanoTime() + ofMillis(200).toNanos()),
                    () -> {});

            // Only four requests were ever held up at the server: timed from the actual send, that is 0.2%.
            assertThat(traffic.latency().micros().getValueAtPercentile(99)).isGreaterThan(150_000);
            assertThat(traffic.latency().micros().getValueAtPercentile(50)).isLessThan(100_000);
            assertThat(traffic.lag().micros().getValueAtPercentile(95)).isLessThan(100_000);
        }
    }

    @Test
    void aRateThatCannotBeHeldShowsInThroughputAndLatencyAndLeavesNoBacklogToDrain() throws IOException {
        try (var server = new RawServer(exchange -> {
            Thread.sleep(20);
            exchange.answer(200, "");
        })) {
            Traffic traffic = run(open(server.uri(), GET, 100_000, ofMillis(500)));

            assertThat(traffic.errors()).isEmpty();
            assertThat(traffic.throughput()).isLessThan(220);
            assertThat(traffic.latency().micros().getMaxValue()).isGreaterThan(400_000);
            assertThat(traffic.sent()).isLessThan(1000);
        }
    }

    @Test
    void staysUsableAfterACallbackHasThrown() throws IOException {
        try (var server = RawServer.ok()) {
            Runnable broken = () -> {
                throw new IllegalStateException("sensor");
            };
            assertThatThrownBy(() -> driver.run(closed(server.uri(), GET), broken, () -> {}))
                    .hasMessage("sensor");

            assertThat(run(closed(server.uri(), GET)).successes()).isPositive();
        }
    }
}
