package dev.bottlenose.experiment;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import com.google.common.util.concurrent.Uninterruptibles;
import dev.bottlenose.evidence.Contestant;
import dev.bottlenose.evidence.MemoryUse;
import dev.bottlenose.evidence.Role;
import dev.bottlenose.evidence.Telemetry;
import dev.bottlenose.load.Origin;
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
import dev.bottlenose.scenario.Packaging;
import dev.bottlenose.scenario.Secrets;
import dev.bottlenose.scenario.Variables;
import dev.bottlenose.sense.ProcessMemory;
import dev.bottlenose.sense.Sockets;
import dev.bottlenose.sense.TelemetrySink;
import java.net.URI;
import java.time.Duration;
import java.util.EnumMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** One start of an app's process, with a database of its own. Of an app that was running already, one visit. */
final class Launch implements AutoCloseable {
    private static final Duration POLL = Duration.ofMillis(100);

    private final App app;
    private final Stage stage;
    private final String databaseName;
    private final URI origin;
    private final Endpoints endpoints;
    private final @Nullable Part process;
    private final Packaging packaging;
    private final @Nullable TelemetrySink sink;
    private @Nullable Child child;
    private @Nullable FirstRows firstRows;

    /**
     * Starts the process and returns at once, so that several can start together.
     *
     * @param pinned whether it must be on its own CPUs from its first instruction
     */
    Launch(App app, Contestant contestant, Bench bench, boolean pinned) {
        this.app = app;
        stage = bench.stage();
        packaging = bench.plan().packaging();
        databaseName = bench.databaseOf(contestant);
        origin = app.url() != null ? app.url() : URI.create("http://" + Ports.LOOPBACK + ":" + Ports.free());
        endpoints = new Endpoints(app, origin);
        String otlp = bench.plan().export().otlp();
        sink = contestant.telemetry() == Telemetry.OFF || otlp != null ? null : new TelemetrySink();
        try {
            database().ifPresent(database -> database.create(databaseName, requireNonNull(app.databaseInit())));
            process = app.url() != null
                    ? null
                    : start(
                            AppCommand.of(
                                    app,
                                    contestant,
                                    bench,
                                    origin.getPort(),
                                    database(),
                                    sink != null ? sink.url() : requireNonNullElse(otlp, "")),
                            bench,
                            pinned);
        } catch (RuntimeException e) {
            sink().ifPresent(TelemetrySink::close);
            throw e;
        }
    }

    private Part start(Command command, Bench bench, boolean pinned) {
        Function<Command, Child> masked = program -> {
            child = bench.processes().startMasked(program, Secrets.of(bench.plan()));
            return child;
        };
        // A runtime sizes itself by the CPUs that it starts on. One that is told the count may start on them all.
        Function<Command, Child> placed = app.uses(Variables.CPUS) && !pinned
                ? masked
                : program -> Affinity.on(stage.cpus(Role.APP), () -> masked.apply(program));
        return app.image() == null
                ? placed.apply(command)
                : AppContainer.start(
                        bench.processes(), stage.containerEngine(), app.image(), packaging, command, placed);
    }

    double millisSinceSpawn() {
        return (System.nanoTime() - requireNonNull(child).spawnedNanos()) / 1e6;
    }

    /** Until the port is open, only a connection is tried, which costs next to nothing. */
    void awaitHealthy(Duration poll) {
        long deadline = System.nanoTime() + app.readyTimeout().toNanos();
        while ((process != null && !Ports.isOpen(origin.getPort()))
                || endpoints.trouble().isPresent()) {
            checkAlive();
            if (System.nanoTime() - deadline > 0) {
                throw failure("was not ready after " + app.readyTimeout().toSeconds() + " s: "
                        + endpoints.trouble().orElse("it only just is"));
            }
            Uninterruptibles.sleepUninterruptibly(poll);
        }
        checkAlive();
    }

    void awaitReady() {
        awaitHealthy(POLL);
        checkLimits();
        firstRows = database()
                .map(database -> FirstRows.capture(database, databaseName))
                .orElse(null);
    }

    /** After requests timed out or were cut off: an app that is merely overloaded answers once the load is gone. */
    void checkAnswers() {
        Optional<String> trouble = endpoints.trouble();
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

    /** Asks the process to end, and gives it longer than closing does. */
    void stopInOrder(Duration patience) {
        Child own = requireNonNull(child);
        own.handle().destroy();
        var _ = own.awaitExit(patience);
    }

    String logTail() {
        return requireNonNull(child).logTail();
    }

    /** Of an app that the harness started. */
    MemoryUse memory() {
        return ProcessMemory.of(own().orElseThrow()).read().withHeap(endpoints.heapBytes());
    }

    Optional<TelemetrySink> sink() {
        return Optional.ofNullable(sink);
    }

    RunFailedException failure(String what) {
        return process != null
                ? process.failure(what)
                : new RunFailedException(app.name() + " at " + origin + " " + what + ".");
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
        return endpoints.metrics();
    }

    /** The app's process, if the harness started it. Only such a one may be pinned, limited or profiled. */
    Optional<ProcessHandle> own() {
        return Optional.ofNullable(process).map(Part::handle);
    }

    void checkLimits() {
        if (app.image() != null && packaging.hasLimits()) {
            ContainerLimits.check(app.name(), own().orElseThrow(), packaging);
        }
    }

    /** What the app's sockets lead to that the harness did not start. These are only read. */
    Map<Role, ProcessHandle> foreign() {
        Map<Role, ProcessHandle> found = new EnumMap<>(Role.class);
        if (database().isEmpty()
                && (app.build() == null || !app.existingDatabase().isEmpty())) {
            found.putAll(own().map(handle -> Sockets.around(handle).roles())
                    .orElseGet(() ->
                            Sockets.serving(origin.getHost(), Origin.of(origin).port())));
            found.remove(Role.LOAD);
            // The harness holds the telemetry sink.
            found.values().remove(ProcessHandle.current());
            own().ifPresent(_ -> found.remove(Role.APP));
        }
        return found;
    }

    @Override
    public void close() {
        if (process != null) {
            process.close();
        }
        sink().ifPresent(TelemetrySink::close);
    }
}
