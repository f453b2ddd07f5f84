package dev.bottlenose.experiment;

import com.google.common.collect.Maps;
import dev.bottlenose.evidence.Contestant;
import dev.bottlenose.evidence.Role;
import dev.bottlenose.rig.Command;
import dev.bottlenose.rig.Database;
import dev.bottlenose.rig.Ports;
import dev.bottlenose.scenario.App;
import dev.bottlenose.scenario.Variables;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/** Fills an app's variables in. */
final class AppCommand {
    private AppCommand() {}

    /** @param database the one that the harness made for it, if it did */
    static Command of(
            App app, Contestant contestant, Bench bench, int port, Optional<Database> database, String otlpUrl) {
        Map<String, String> values = new HashMap<>(Map.of(
                Variables.NAME,
                app.name(),
                // A path before the app lies in the run's own namespace, where nobody else can connect.
                Variables.HOST,
                bench.plan().sweep().before() == Role.APP ? "0.0.0.0" : Ports.LOOPBACK,
                Variables.PORT,
                Integer.toString(port),
                Variables.CPUS,
                Integer.toString(bench.stage().cpus(Role.APP).size()),
                Variables.POOL_SIZE,
                String.valueOf(contestant.poolSize()),
                Variables.TELEMETRY,
                contestant.telemetry().toString(),
                Variables.OTLP_URL,
                otlpUrl,
                Variables.SAMPLING,
                Double.toString(bench.plan().export().sampling())));
        values.putAll(app.existingDatabase());
        String name = bench.databaseOf(contestant);
        database.ifPresent(server -> values.putAll(Map.of(
                Variables.DB_JDBC_URL,
                server.jdbcUrl(name),
                Variables.DB_HOST,
                server.host(),
                Variables.DB_PORT,
                Integer.toString(server.port()),
                Variables.DB_NAME,
                name,
                Variables.DB_USER,
                server.user(),
                Variables.DB_PASSWORD,
                server.password())));
        return Command.of(
                        app.name(),
                        app.command().stream()
                                .map(word -> Variables.fill(word, values))
                                .toList())
                .env(Maps.transformValues(app.env(), value -> Variables.fill(value, values)))
                .in(app.directory());
    }
}
