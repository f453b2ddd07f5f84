package dev.bottlenose.sense;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.util.concurrent.Uninterruptibles;
import com.sun.net.httpserver.HttpServer;
import dev.bottlenose.evidence.Readings;
import dev.bottlenose.evidence.Role;
import dev.bottlenose.evidence.Route;
import dev.bottlenose.rig.Child;
import dev.bottlenose.rig.Command;
import dev.bottlenose.rig.Database;
import dev.bottlenose.rig.Ports;
import dev.bottlenose.rig.Processes;
import dev.bottlenose.scenario.Engine;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Prints what the sensors cost on this machine. It is a measurement, so its name keeps it out of the suite:
 * {@code ./mvnw -pl harness test -Dtest=SensorCost}.
 */
class SensorCost {
    private static final int WINDOWS = 12;
    private static final int POOL = 50;
    private static final int THREADS = 200;

    @Test
    void ofTwoSecondWindows(@TempDir Path logs) throws IOException {
        try (Processes processes = new Processes(logs);
                Observer observer = new Observer()) {
            Database server = Database.start(
                    processes, new Database.Options(Engine.EMBEDDED, null, 2 * POOL, Set.of(Route.HOST)));
            server.create("busy", List.of());
            server.create("idle", List.of());
            List<Connection> idle =
                    Stream.generate(() -> server.connect("idle")).limit(POOL).toList();
            int port = Ports.free();
            Child app = processes.start(Command.java(
                            "app",
                            SensorCost.class,
                            List.of(),
                            List.of(server.jdbcUrl("busy"), server.user(), "" + port))
                    .env("PASSWORD", server.password())
                    .withPipes());
            assertThat(app.stdout().read()).isPositive();
            Subject subject = new Subject(
                    Map.of(Role.APP, app.handle(), Role.DATABASE, server.server()),
                    URI.create("http://127.0.0.1:" + port + "/"),
                    server.connect(Database.ADMIN),
                    "busy");
            for (int window = 0; window < WINDOWS; window++) {
                measure(observer, subject);
            }
            assertThat(idle).hasSize(POOL);
        }
    }

    private static void measure(Observer observer, Subject subject) {
        ThreadMXBean threads = ManagementFactory.getThreadMXBean();
        long before = threads.getCurrentThreadCpuTime();
        Observation observation = observer.prepare(subject);
        long prepared = threads.getCurrentThreadCpuTime();
        observation.start();
        Uninterruptibles.sleepUninterruptibly(Duration.ofSeconds(2));
        observation.stop();
        long stopped = threads.getCurrentThreadCpuTime();
        Readings readings = observation.readings();
        System.out.printf(
                Locale.ROOT,
                "%.2f%% of a core; edges %.1f ms; before and after %.0f ms; %d threads, %d samples, %s%n",
                100 * readings.sensorCpuSeconds() / readings.seconds(),
                (stopped - prepared) / 1e6,
                (prepared - before + threads.getCurrentThreadCpuTime() - stopped) / 1e6,
                readings.usage().get(Role.APP).threads(),
                readings.sessions().samples(),
                readings.strangers());
        assertThat(readings.pool()).isNotNull();
    }

    /** The app: threads that query through a pool as fast as they can, and a metrics page of a framework's size. */
    public static void main(String[] args) throws IOException, SQLException {
        byte[] page = ("agroal_active_count 50\nagroal_awaiting_count 150\n"
                        + "jvm_other{area=\"heap\"} 1.0\n".repeat(1500))
                .getBytes(UTF_8);
        HttpServer.create(
                        new InetSocketAddress(InetAddress.getLoopbackAddress(), Integer.parseInt(args[2])),
                        0,
                        "/",
                        exchange -> {
                            try (exchange) {
                                exchange.sendResponseHeaders(200, page.length);
                                exchange.getResponseBody().write(page);
                            }
                        })
                .start();
        var pool = new ArrayBlockingQueue<Connection>(POOL, true);
        while (pool.remainingCapacity() > 0) {
            pool.add(DriverManager.getConnection(args[0], args[1], System.getenv("PASSWORD")));
        }
        for (int thread = 0; thread < THREADS; thread++) {
            Thread.ofPlatform().start(() -> {
                while (true) {
                    Connection connection = Uninterruptibles.takeUninterruptibly(pool);
                    try (Statement statement = connection.createStatement()) {
                        statement.execute("select 1");
                    } catch (SQLException e) {
                        throw new IllegalStateException(e);
                    }
                    pool.add(connection);
                }
            });
        }
        System.out.println();
    }
}
