package dev.bottlenose.experiment;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Maps;
import com.google.common.util.concurrent.Uninterruptibles;
import dev.bottlenose.evidence.Role;
import dev.bottlenose.load.Sample;
import dev.bottlenose.rig.Affinity;
import dev.bottlenose.rig.Child;
import dev.bottlenose.rig.Command;
import dev.bottlenose.rig.Database;
import dev.bottlenose.rig.FirstRows;
import dev.bottlenose.rig.Ports;
import dev.bottlenose.rig.Processes;
import dev.bottlenose.rig.RunFailedException;
import dev.bottlenose.scenario.App;
import dev.bottlenose.scenario.Flow;
import dev.bottlenose.scenario.Request;
import dev.bottlenose.scenario.Variables;
import java.net.URI;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One start of an app's process, with a database of its own. */
final class Launch implements AutoCloseable {
    private static final Duration POLL = Duration.ofMillis(100);
    private static final Duration ANSWER = Duration.ofSeconds(5);

    private final App app;
    private final Stage stage;
    private final String databaseName;
    private final URI origin;
    private final Child child;
    private @Nullable FirstRows firstRows;

    /** Starts the process and returns at once, so that several can start together. */
    Launch(App app, @Nullable Integer poolSize, String databaseName, Stage stage, Processes processes) {
        this.app = app;
        this.stage = stage;
        this.databaseName = databaseName;
        int port = Ports.free();
        origin = URI.create("http://127.0.0.1:" + port);
        Map<String, String> values = new HashMap<>(Map.of(
                Variables.PORT, Integer.toString(port),
                Variables.CPUS, Integer.toString(stage.cpus(Role.APP).size()),
                Variables.POOL_SIZE, String.valueOf(poolSize)));
        database().ifPresent(database -> {
            database.create(databaseName, requireNonNull(app.databaseInit()));
            values.putAll(Map.of(
                    Variables.DB_JDBC_URL, database.jdbcUrl(databaseName),
                    Variables.DB_HOST, database.host(),
                    Variables.DB_PORT, Integer.toString(database.port()),
                    Variables.DB_NAME, databaseName,
                    Variables.DB_USER, database.user(),
                    Variables.DB_PASSWORD, database.password()));
        });
        Command command = Command.of(
                        app.name(),
                        app.command().stream()
                                .map(word -> Variables.fill(word, values))
                                .toList())
                .env(Maps.transformValues(app.env(), value -> Variables.fill(value, values)))
                .in(app.directory());
        // A runtime sizes itself by the CPUs that it starts on. One that is told the count may start on them all.
        child = app.uses(Variables.CPUS)
                ? processes.start(command)
                : Affinity.inheriting(stage.cpus(Role.APP), () -> processes.start(command));
    }

    void awaitReady() {
        long deadline = System.nanoTime() + app.readyTimeout().toNanos();
        for (Optional<String> trouble = trouble(); trouble.isPresent(); trouble = trouble()) {
            child.checkAlive();
            if (System.nanoTime() - deadline > 0) {
                throw child.failure("was not ready after " + app.readyTimeout().toSeconds() + " s: " + trouble.get());
            }
            Uninterruptibles.sleepUninterruptibly(POLL);
        }
        child.checkAlive();
        firstRows = database()
                .map(database -> FirstRows.capture(database, databaseName))
                .orElse(null);
    }

    /** After requests timed out or were cut off: an app that is merely overloaded answers once the load is gone. */
    void checkAnswers() {
        Optional<String> trouble = trouble();
        child.checkAlive();
        if (trouble.isPresent()) {
            throw child.failure("stopped answering under load: " + trouble.get());
        }
    }

    private Optional<String> trouble() {
        try {
            int status = Sample.of(origin, new Flow(1, List.of(Request.get(app.ready()))), "0", ANSWER)
                    .getFirst()
                    .status();
            return status / 100 == 2 ? Optional.empty() : Optional.of("GET " + app.ready() + " answered " + status);
        } catch (RunFailedException e) {
            return Optional.of("on port " + origin.getPort() + ", " + e.getMessage());
        }
    }

    Optional<Database> database() {
        return stage.database().filter(_ -> app.databaseInit() != null);
    }

    void restoreFirstRows() {
        if (firstRows != null) {
            firstRows.restore();
        }
    }

    String databaseName() {
        return databaseName;
    }

    URI origin() {
        return origin;
    }

    @Nullable
    URI metrics() {
        return app.metrics() == null ? null : URI.create(origin + app.metrics());
    }

    Child child() {
        return child;
    }

    @Override
    public void close() {
        child.close();
    }
}
