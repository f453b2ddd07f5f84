package dev.bottlenose.sense;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.sun.net.httpserver.HttpServer;
import dev.bottlenose.evidence.Readings;
import dev.bottlenose.evidence.Readings.Pool;
import dev.bottlenose.evidence.Role;
import dev.bottlenose.rig.Child;
import dev.bottlenose.rig.Processes;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.ServerSocket;
import java.net.URI;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LiveWindowTest {
    @TempDir
    Path logs;

    @ParameterizedTest
    @ValueSource(strings = {"-XX:+UseSerialGC", "-XX:+UseG1GC", "-XX:+UseZGC"})
    void seesTheCollectorAndTheShortLivedThreadsOfARealJvm(String collector) throws IOException {
        try (Processes processes = new Processes(logs);
                Observer observer = new Observer()) {
            Child app = BusyJvm.start(processes, List.of(), collector);
            BusyJvm.makeGarbage(app);
            Observation observation = observer.prepare(new Subject(Map.of(Role.APP, app.handle()), null, null, null));

            Duration before = BusyJvm.cpuTime(app.handle());
            observation.start();
            BusyJvm.awaitWork(app.handle());
            observation.stop();
            double atMost = BusyJvm.cpuTime(app.handle()).minus(before).toMillis() / 1e3;
            Readings readings = observation.readings();

            assertThat(readings.usage().get(Role.APP).cpuSeconds()).isBetween(0.45, atMost + 0.05);
            assertThat(readings.jvm().gcCpuSeconds()).isPositive();
            assertThat(readings.jvm().gcPauseSeconds()).isStrictlyBetween(0.0, readings.seconds());
            assertThat(readings.sensorCpuSeconds()).isPositive();
            assertThat(readings)
                    .extracting("jvm.compilations", "tcp", "memory", "strangers")
                    .doesNotContainNull();
        }
    }

    @Test
    void samplesAPoolWhileTheWindowIsOpen() throws IOException {
        AtomicLong scrapes = new AtomicLong();
        HttpServer server =
                HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0, "/", exchange -> {
                    try (exchange) {
                        exchange.sendResponseHeaders(200, 0);
                        exchange.getResponseBody()
                                .write("agroal_active_count 3\nagroal_awaiting_count 0\n".getBytes(UTF_8));
                        scrapes.incrementAndGet();
                    }
                });
        server.start();
        try (Observer observer = new Observer()) {
            Observation observation =
                    observer.prepare(scraping(server.getAddress().getPort()));
            observation.start();
            await().until(() -> scrapes.get() >= 2);
            observation.stop();

            assertThat(observation.readings().pool()).isEqualTo(new Pool(null, 3, 0));
        } finally {
            server.stop(0);
        }
    }

    @Test
    void aScrapeThatHangsGivesNoPoolAndHoldsUpNothing() throws IOException {
        try (ServerSocket hung = new ServerSocket(0, 1, InetAddress.getLoopbackAddress());
                Observer observer = new Observer()) {
            hung.setSoTimeout(30_000);
            Observation observation = observer.prepare(scraping(hung.getLocalPort()));
            observation.start();
            try (var _ = hung.accept()) {
                observation.stop();

                assertThat(observation.readings().pool()).isNull();
            }
        }
    }

    private static Subject scraping(int port) {
        return new Subject(Map.of(), URI.create("http://127.0.0.1:" + port + "/metrics"), null, null);
    }
}
