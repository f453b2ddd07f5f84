package dev.bottlenose.rig;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.net.httpserver.HttpServer;
import dev.bottlenose.evidence.PathUse;
import dev.bottlenose.evidence.Role;
import dev.bottlenose.evidence.Route;
import dev.bottlenose.scenario.Engine;
import dev.bottlenose.sense.PacketCounter;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Sends a query and an HTTP request over each path that is named, inside a namespace of its own, and fails unless the
 * counters show them and the namespace is then as it was. A program, so that root can run it for the paths that need root.
 */
public final class PathTour {
    private static final int EXCHANGES = 20;

    private PathTour() {}

    static Command command(List<String> paths) {
        return PrivateNetwork.enter(Command.java(
                "path-tour",
                PathTour.class,
                List.of("-XX:TieredStopAtLevel=1", "-Djava.io.tmpdir=" + System.getProperty("java.io.tmpdir")),
                paths));
    }

    /** Links, addresses, routes, firewall rules and mounts. */
    static String state() {
        return Programs.run(
                        Namespace.script(
                                "ip -br link; ip -br addr; ip route show table all; nft list tables 2>/dev/null || :; cat /proc/self/mounts"))
                .orFail("list the network's state");
    }

    public static void main(String[] paths) throws IOException, SQLException, InterruptedException {
        if (!PrivateNetwork.isInside()) {
            System.exit(new ProcessBuilder(command(List.of(paths)).argv())
                    .inheritIO()
                    .start()
                    .waitFor());
        }
        String before = state();
        Path logs = Files.createTempDirectory("path-tour");
        List<Route> routes = Stream.of(paths)
                .map(path -> path.endsWith("+") ? new Route(path.replace("+", ""), 0, 1000) : new Route(path, 0, 0))
                .toList();
        try (Processes processes = new Processes(logs)) {
            toDatabase(processes, routes);
            toApp(processes, routes);
        } finally {
            Programs.run("rm", "-r", logs.toString());
        }
        assertThat(state()).isEqualTo(before);
    }

    private static void toDatabase(Processes processes, List<Route> routes) throws SQLException {
        try (Database database =
                Database.start(processes, new Database.Options(Engine.EMBEDDED, null, 5, Set.copyOf(routes)))) {
            for (Route route : routes) {
                database.route(route);
                PacketCounter counter = new PacketCounter(database.link(), Role.DATABASE);
                try (Connection connection = database.connect(Database.ADMIN);
                        Statement statement = connection.createStatement()) {
                    for (int query = 0; query < EXCHANGES; query++) {
                        // Larger than any tunnel's MTU.
                        try (ResultSet rows = statement.executeQuery("SELECT repeat('x', 100000)")) {
                            assertThat(rows.next() ? rows.getString(1) : "").hasSize(100_000);
                        }
                    }
                }
                check(route, database.link(), counter.end());
            }
        }
    }

    private static void toApp(Processes processes, List<Route> routes) throws IOException {
        HttpServer app = HttpServer.create(new InetSocketAddress(Ports.free()), 0, "/", exchange -> {
            exchange.sendResponseHeaders(204, -1);
            exchange.close();
        });
        app.start();
        try (Outside outside = new Outside(processes)) {
            for (Route route : routes) {
                try (Link link = outside.link(route, app.getAddress().getPort())) {
                    PacketCounter counter = new PacketCounter(link, Role.APP);
                    Command client = Command.of(
                            "client",
                            "bash",
                            "-ec",
                            "for i in {1.." + EXCHANGES
                                    + "}; do exec 3<>/dev/tcp/$0/$1; printf 'GET / HTTP/1.0\\r\\n\\r\\n' >&3; head -1 <&3; done",
                            link.origin().getHost(),
                            Integer.toString(link.origin().getPort()));
                    assertThat(Programs.run(link.isolates() ? outside.enter(client) : client)
                                    .text()
                                    .lines())
                            .as("%s", route)
                            .hasSize(EXCHANGES)
                            .allMatch(line -> line.contains(" 204 "));
                    check(route, link, counter.end());
                }
            }
        } finally {
            app.stop(0);
        }
    }

    private static void check(Route route, Link link, PathUse use) {
        assertThat(use.packets()).as("%s", route).isGreaterThanOrEqualTo(2 * EXCHANGES);
        if (link.isolates()) {
            assertThat(use.devicePackets()).as("%s", route).isGreaterThanOrEqualTo(2 * EXCHANGES);
        }
        assertThat(link.forwarder().isPresent())
                .as("a forwarder on %s", route)
                .isEqualTo(route.delayMicros() > 0 || !(route.isDirect() || link.isInKernel()));
        System.out.println(route.network() + " before the " + use.before() + ": " + use);
    }
}
