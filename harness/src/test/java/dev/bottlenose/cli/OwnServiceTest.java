package dev.bottlenose.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bottlenose.Needs;
import dev.bottlenose.evidence.Json;
import dev.bottlenose.evidence.Role;
import dev.bottlenose.evidence.Route;
import dev.bottlenose.planted.service.Service;
import dev.bottlenose.report.ResultFile;
import dev.bottlenose.result.Cell;
import dev.bottlenose.result.Result;
import dev.bottlenose.rig.Command;
import dev.bottlenose.rig.Database;
import dev.bottlenose.rig.Engines;
import dev.bottlenose.rig.Placement;
import dev.bottlenose.rig.Programs;
import dev.bottlenose.rig.Topology;
import dev.bottlenose.scenario.Engine;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Apps that are running already, come as an image, or bring their own database. */
class OwnServiceTest {
    @TempDir
    private Path folder;

    private final StringWriter printed = new StringWriter();

    private Result run(Map<String, Object> app, String... options) throws IOException {
        Map<String, Object> scenario = Map.of(
                "apps",
                List.of(app),
                "requests",
                List.of(Map.of("path", "/work")),
                "connections",
                8,
                "launches",
                1,
                "warmup",
                "1s",
                "duration",
                "1500ms");
        Path file = Files.writeString(folder.resolve("own.yaml"), Json.MAPPER.writeValueAsString(scenario));
        Path out = folder.resolve("out");
        PrintWriter writer = new PrintWriter(printed, true);
        Main.commandLine()
                .setOut(writer)
                .setErr(writer)
                .execute(Stream.concat(Stream.of("run", file.toString(), "--out", out.toString()), Stream.of(options))
                        .toArray(String[]::new));
        assertThat(out.resolve(ResultFile.NAME)).as(printed::toString).exists();
        Result result = ResultFile.read(out);
        assertThat(result.failure()).isNull();
        assertThat(result.cells().getFirst().requests()).isPositive();
        return result;
    }

    @Test
    void aRunningServiceIsObservedWithItsDatabaseAndLeftAsItWas() throws IOException {
        try (HandStarted app = new HandStarted(folder, Route.HOST, "scanRows=2000")) {
            Result result = run(Map.of("name", "live", "url", app.url()), "--confirm", "--profile");

            Cell cell = result.cells().getFirst();
            assertThat(cell.cpuMicrosPerRequest().app()).isPositive();
            assertThat(cell.cpuMicrosPerRequest().database()).isPositive();
            assertThat(cell.sqlPerRequest()).isNull();
            assertThat(cell.placement().get(Role.APP)).isEqualTo(Topology.read().allowed());
            assertThat(result.profiles()).isEmpty();
            assertThat(app.service.handle().isAlive()).isTrue();
        }
    }

    @Test
    void anExistingDatabaseKeepsItsRowsAndItsPasswordStaysOffTheRecord() throws IOException, SQLException {
        try (HandStarted theirs = new HandStarted(folder, Route.HOST)) {
            Database database = theirs.database;
            List<String> service = Command.java(
                            "shop",
                            Service.class,
                            List.of("-XX:TieredStopAtLevel=1", "-Dpool=2"),
                            List.of("insertRows=1"))
                    .argv();
            Result result = run(Map.of(
                    "name", "shop",
                    "command",
                            Stream.concat(
                                            Stream.of(
                                                    "sh",
                                                    "-c",
                                                    "echo \"logging in with $DB_PASSWORD\"; exec \"$@\"",
                                                    "sh"),
                                            service.stream())
                                    .toList(),
                    "env",
                            Map.of(
                                    "PORT",
                                    "${port}",
                                    "DB_URL",
                                    "${db.jdbcUrl}",
                                    "DB_USER",
                                    "${db.user}",
                                    "DB_PASSWORD",
                                    "${db.password}"),
                    "ready", "/health",
                    "database",
                            Map.of(
                                    "url",
                                    "postgresql://" + database.user() + ":" + database.password() + "@127.0.0.1:"
                                            + database.port() + "/shop")));

            try (Connection connection = database.connect("shop");
                    Statement statement = connection.createStatement();
                    ResultSet rows = statement.executeQuery("SELECT count(*) FROM event");
                    Stream<Path> files = Files.walk(folder.resolve("out"))) {
                assertThat(rows.next()).isTrue();
                assertThat(rows.getLong(1))
                        .isGreaterThan(result.cells().getFirst().requests());
                assertThat(files.filter(Files::isRegularFile))
                        .allSatisfy(file -> assertThat(Files.readString(file)).doesNotContain(database.password()));
            }
            assertThat(folder.resolve("out/logs/shop.log")).content().contains("logging in with ***");
        }
    }

    @Test
    void anImageIsStartedPinnedAndRemoved() throws IOException {
        Needs.program("go");
        Needs.that(new Engines(Engine.PODMAN, null).path("host").unavailable() == null, "podman");
        String image = "localhost/own-service-test:" + UUID.randomUUID();
        Path tar = folder.resolve("image.tar");
        Programs.run(
                        Command.of(
                                        "go",
                                        "go",
                                        "build",
                                        "-o",
                                        folder.resolve("service").toString(),
                                        "../examples/go-service/main.go")
                                .env("CGO_ENABLED", "0"),
                        Duration.ofMinutes(3))
                .orFail("build the service");
        Programs.run("tar", "-cf", tar.toString(), "-C", folder.toString(), "service")
                .orFail("pack the service");
        Programs.run("podman", "import", "--change", "CMD [\"/service\"]", tar.toString(), image)
                .orFail("make the image");
        try {
            Cell cell = run(
                            Map.of(
                                    "name",
                                    "boxed",
                                    "image",
                                    image,
                                    "env",
                                    Map.of("PORT", "${port}"),
                                    "ready",
                                    "/health"),
                            "--workload",
                            "cache")
                    .cells()
                    .getFirst();

            assertThat(cell.cpuMicrosPerRequest().app()).isGreaterThan(1);
            assertThat(cell.placement().get(Role.APP))
                    .isEqualTo(Placement.plan(Topology.read(), Map.of()).cpus(Role.APP));
            assertThat(Programs.run("podman", "ps", "-a").text()).doesNotContain(image);
        } finally {
            Programs.run("podman", "rmi", image);
        }
    }
}
