package dev.bottlenose.load;

import static dev.bottlenose.load.Loads.CREATE_AND_DELETE;
import static dev.bottlenose.load.Loads.GET;
import static dev.bottlenose.load.Loads.closed;
import static dev.bottlenose.load.Loads.open;
import static dev.bottlenose.load.Loads.run;
import static java.time.Duration.ZERO;
import static java.time.Duration.ofMillis;
import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;
import static org.awaitility.Awaitility.await;

import dev.bottlenose.Needs;
import dev.bottlenose.evidence.ErrorKind;
import dev.bottlenose.evidence.Traffic;
import dev.bottlenose.rig.Processes;
import dev.bottlenose.rig.UnavailableException;
import dev.bottlenose.scenario.Home;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.io.TempDir;

@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class GatlingDriverTest {
    private Processes processes;
    private Driver gatling;

    @BeforeAll
    void startAndWarm(@TempDir Path logs) throws IOException {
        processes = new Processes(logs);
        Needs.that(Files.exists(Home.find().resolve("gatling/target/classpath.txt")), "the gatling module, built");
        gatling = GatlingDriver.start(processes, Home.find(), 1);
        try (var server = new RawServer(new ItemStore())) {
            run(gatling, new Load(server.uri(), CREATE_AND_DELETE, 4, null, ZERO, ofSeconds(1), Loads.PATIENT, 1));
        }
    }

    @AfterAll
    void stop() {
        processes.close();
    }

    @Test
    void agreesWithTheNettyDriverOnCountsAndMedianLatency() throws IOException {
        var store = new ItemStore();
        try (Driver netty = NettyDriver.start(processes, 1);
                var server = new RawServer(exchange -> {
                    Thread.sleep(5);
                    store.handle(exchange);
                })) {
            Load load = open(server.uri(), CREATE_AND_DELETE, 200, ofSeconds(1));
            List<Traffic> all = new ArrayList<>();

            // A cold JVM or a busy machine can spoil a pair of windows; a driver that is wrong spoils them all.
            await().pollInSameThread().atMost(ofSeconds(60)).untilAsserted(() -> {
                Traffic ours = run(netty, load);
                Traffic theirs = run(gatling, load);
                all.addAll(List.of(ours, theirs));
                assertThat(theirs.successes()).isCloseTo(ours.successes(), withinPercentage(3));
                assertThat(theirs.bytesRead()).isCloseTo(ours.bytesRead(), withinPercentage(3));
                assertThat(theirs.latency().micros().getValueAtPercentile(50))
                        .isCloseTo(ours.latency().micros().getValueAtPercentile(50), within(1000L));
            });

            assertThat(all).allSatisfy(traffic -> assertThat(traffic.errors()).isEmpty());
            assertThat(all.stream().mapToLong(Traffic::sent).sum()).isEqualTo(server.requests());
            assertThat(store.present).isEmpty();
        }
    }

    @Test
    void countsTheConnectionsThatItOpens() throws IOException {
        try (var server = RawServer.ok()) {
            assertThat(run(gatling, closed(server.uri(), GET)).connectionsOpened())
                    .isEqualTo(4);
        }
    }

    @Test
    void tellsKindsOfErrorApart() throws IOException {
        assertOnly(ErrorKind.STATUS, exchange -> exchange.answer(500, ""));
        assertOnly(ErrorKind.CAPTURE, exchange -> exchange.answer(201, "{}"));
        assertOnly(ErrorKind.CLOSED, exchange -> exchange.socket().close());
        assertOnly(ErrorKind.PROTOCOL, exchange -> exchange.write("no such protocol\r\n\r\n"));
        assertOnly(ErrorKind.TIMEOUT, _ -> {});
    }

    @Test
    void leavesGatlingsOwnReport(@TempDir Path folder) throws IOException {
        try (var server = new RawServer(new ItemStore())) {
            Traffic traffic = GatlingDriver.report(
                    processes, Home.find(), open(server.uri(), CREATE_AND_DELETE, 100, ofSeconds(1)), folder);

            assertThat(traffic.errors()).isEmpty();
            assertThat(folder.resolve("index.html")).content().contains("Gatling", "POST /items");
        }
    }

    @Test
    void saysHowToBuildTheModule(@TempDir Path empty) {
        assertThatThrownBy(() -> GatlingDriver.start(processes, empty, 1))
                .isInstanceOf(UnavailableException.class)
                .hasMessageContaining("./mvnw -pl gatling");
    }

    private void assertOnly(ErrorKind kind, RawServer.Handler handler) throws IOException {
        try (var server = new RawServer(handler)) {
            var timeout = kind == ErrorKind.TIMEOUT ? Loads.BRIEF : Loads.PATIENT;
            Traffic traffic =
                    run(gatling, new Load(server.uri(), CREATE_AND_DELETE, 1, null, ZERO, ofMillis(200), timeout, 1));

            assertThat(traffic.errors()).as(traffic.firstError()).isEqualTo(Map.of(kind, traffic.sent()));
            assertThat(traffic.successes()).isZero();
        }
    }
}
