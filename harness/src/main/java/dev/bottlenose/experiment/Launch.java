package dev.bottlenose.experiment;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import com.google.common.collect.Maps;
import com.google.common.util.concurrent.Uninterruptibles;
import dev.bottlenose.evidence.Role;
import dev.bottlenose.load.Sample;
import dev.bottlenose.rig.Affinity;
import dev.bottlenose.rig.AppContainer;
import dev.bottlenose.rig.Child;
import dev.bottlenose.rig.Command;
import dev.bottlenose.rig.Database;
import dev.bottlenose.rig.FirstRows;
import dev.bottlenose.rig.Part;
import dev.bottlenose.rig.Ports;
import dev.bottlenose.rig.RunFailedException;
import dev.bottlenose.scenario.App;
import dev.bottlenose.scenario.Flow;
import dev.bottlenose.scenario.Request;
import dev.bottlenose.scenario.Secrets;
import dev.bottlenose.scenario.Variables;
import dev.bottlenose.sense.Sockets;
import java.net.URI;
import java.time.Duration;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** One start of an app's process, with a database of its own. Of an app that was running already, one visit. */
final class Launch implements AutoCloseable {
    private static final Duration POLL = Duration.ofMillis(100);
    private static final Duration ANSWER = Duration.ofSeconds(5);

    private final App app;
    private final Stage stage;
    private final String databaseName;
    private final URI origin;
    private final @Nullable Part process;
    private @Nullable FirstRows firstRows;

    /** Starts the process and returns at once, so that several can start together. */
    Launch(App app, @Nullable Integer poolSize, String databaseName, Bench bench) {
        this.app = app;
        this.stage = bench.stage();
        this.databaseName = databaseName;
        origin = app.url() != null ? app.url() : URI.create("http://" + Ports.LOOPBACK + ":" + Ports.free());
        process = app.url() != null ? null : start(command(poolSize), bench);
    }

    private Command command(@Nullable Integer poolSize) {
        Map<String, String> values = new HashMap<>(Map.of(
                Variables.PORT, Integer.toString(origin.getPort()),
                Variables.CPUS, Integer.toString(stage.cpus(Role.APP).size()),
                Variables.POOL_SIZE, String.valueOf(poolSize)));
        values.putAll(app.existingDatabase());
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
        return Command.of(
                        app.name(),
                        app.command().stream()
                                .map(word -> Variables.fill(word, values))
                                .toList())
                .env(Maps.transformValues(app.env(), value -> Variables.fill(value, values)))
                .in(app.directory());
    }

    private Part start(Command command, Bench bench) {
        Function<Command, Child> masked =
                program -> bench.processes().startMasked(program, text -> Secrets.mask(text, bench.plan()));
        // A runtime sizes itself by the CPUs that it starts on. One that is told the count may start on them all.
        Function<Command, Child> placed = app.uses(Variables.CPUS)
                ? masked
                : program -> Affinity.inheriting(stage.cpus(Role.APP), () -> masked.apply(program));
        return app.image() == null
                ? placed.apply(command)
                : AppContainer.start(bench.processes(), bench.plan().engine(), app.image(), command, placed);
    }

    void awaitReady() {
        long deadline = System.nanoTime() + app.readyTimeout().toNanos();
        for (Optional<String> trouble = trouble(); trouble.isPresent(); trouble = trouble()) {
            checkAlive();
            if (System.nanoTime() - deadline > 0) {
                throw failure("was not ready after " + app.readyTimeout().toSeconds() + " s: " + trouble.get());
            }
            Uninterruptibles.sleepUninterruptibly(POLL);
        }
        checkAlive();
        firstRows = database()
                .map(database -> FirstRows.capture(database, databaseName))
                .orElse(null);
    }

    /** After requests timed out or were cut off: an app that is merely overloaded answers once the load is gone. */
    void checkAnswers() {
        Optional<String> trouble = trouble();
        checkAlive();
        if (trouble.isPresent()) {
            throw failure("stopped answering under load: " + trouble.get());
        }
    }

    void checkAlive() {
        if (process != null) {
            process.checkAlive();
        }
    }

    private RunFailedException failure(String what) {
        return process != null
                ? process.failure(what)
                : new RunFailedException(app.name() + " at " + origin + " " + what + ".");
    }

    /** Without a path that says so, any answer shows that the app is there. */
    private Optional<String> trouble() {
        String path = requireNonNullElse(app.ready(), "/");
        try {
            int status = Sample.of(origin, new Flow(1, List.of(Request.get(path))), "0", ANSWER)
                    .getFirst()
                    .status();
            return status / 100 == 2 || app.ready() == null
                    ? Optional.empty()
                    : Optional.of("GET " + path + " answered " + status);
        } catch (RunFailedException e) {
            return Optional.of("on " + origin.getAuthority() + ", " + e.getMessage());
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

    /** The app's process, if the harness started it. Only such a one may be pinned, limited or profiled. */
    Optional<ProcessHandle> own() {
        return Optional.ofNullable(process).map(Part::handle);
    }

    /** What the app's sockets lead to that the harness did not start. These are only read. */
    Map<Role, ProcessHandle> foreign() {
        Map<Role, ProcessHandle> found = new EnumMap<>(Role.class);
        if (database().isEmpty()) {
            found.putAll(own().map(handle -> Sockets.around(handle).roles()).orElseGet(() -> Sockets.serving(origin)));
            found.remove(Role.LOAD);
            own().ifPresent(_ -> found.remove(Role.APP));
        }
        return found;
    }

    @Override
    public void close() {
        if (process != null) {
            process.close();
        }
    }
}
