package dev.bottlenose.experiment;

import static java.util.stream.Collectors.joining;

import com.google.common.util.concurrent.Uninterruptibles;
import dev.bottlenose.evidence.Conditions;
import dev.bottlenose.evidence.Entry;
import dev.bottlenose.evidence.Journal;
import dev.bottlenose.evidence.Readings;
import dev.bottlenose.evidence.Role;
import dev.bottlenose.evidence.Route;
import dev.bottlenose.evidence.Telemetry;
import dev.bottlenose.evidence.Traffic;
import dev.bottlenose.evidence.Window;
import dev.bottlenose.result.Result;
import dev.bottlenose.rig.UnavailableException;
import dev.bottlenose.scenario.BadInputException;
import dev.bottlenose.sense.MachineReader;
import dev.bottlenose.sense.Observation;
import dev.bottlenose.sense.Observer;
import dev.bottlenose.sense.Sockets;
import dev.bottlenose.sense.Subject;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Observes a service under someone else's load, without touching either. */
public final class Watch {
    private static final Duration SHORTEST_WINDOW = Duration.ofSeconds(2);

    /** Following the sockets between windows costs some tens of milliseconds. */
    private static final int MOST_WINDOWS = 10;

    private final ProcessHandle app;
    private final Journal journal;
    private final long startNanos = System.nanoTime();
    private @Nullable Conditions cell;

    private Watch(ProcessHandle app, Journal journal) {
        this.app = app;
        this.journal = journal;
    }

    /** Writes the evidence and the reports into {@code folder}. */
    public static Result run(long pid, Duration duration, Path folder) throws IOException {
        Experiment.requireLinux();
        ProcessHandle app =
                ProcessHandle.of(pid).orElseThrow(() -> new BadInputException("There is no process " + pid + "."));
        if (!Sockets.areVisible(app)) {
            throw new UnavailableException(
                    "The sockets of process " + pid + " are hidden from this user. Run watch as the user who owns it.");
        }
        SavedRun.prepare(folder);
        Journal journal = new Journal(folder);
        String length = duration.toMillis() % 1000 == 0 ? duration.toSeconds() + "s" : duration.toMillis() + "ms";
        journal.add(new Entry.Header(
                Result.FORMAT,
                "watch",
                Instant.now().truncatedTo(ChronoUnit.SECONDS).toString(),
                "./bottlenose watch --pid " + pid + " --duration " + length,
                Map.of("duration", length),
                MachineReader.read(),
                false));
        new Watch(app, journal).observe(duration);
        return SavedRun.report(folder);
    }

    /** A window counts only with clients at both edges, so that the time before and after the load dilutes nothing. */
    private void observe(Duration duration) {
        int windows = Math.clamp(duration.dividedBy(SHORTEST_WINDOW), 1, MOST_WINDOWS);
        int counted = 0;
        try (Observer observer = new Observer()) {
            Sockets before = Sockets.around(app);
            for (int round = 0; round < windows && app.isAlive(); round++) {
                Observation observation = observer.prepare(new Subject(before.roles(), null, null, null));
                observation.start();
                Uninterruptibles.sleepUninterruptibly(duration.dividedBy(windows));
                observation.stop();
                Readings readings = observation.readings();
                Sockets after = Sockets.around(app);
                if (before.clients() > 0 && after.clients() > 0) {
                    record(before, round, readings);
                    counted++;
                }
                before = after;
            }
        }
        if (counted > 0 && counted < windows) {
            journal.add(new Entry.Note("Clients were connected through " + counted + " of " + windows
                    + " windows, and only those count."));
        }
        journal.add(new Entry.End(
                seconds(),
                counted > 0
                        ? null
                        : "No client stayed connected to process " + app.pid()
                                + " through a window. Start the load first, and let it outlast --duration."));
    }

    private void record(Sockets sockets, int round, Readings readings) {
        if (cell == null) {
            ProcessHandle forwarder = sockets.roles().get(Role.FORWARDER);
            Route route = forwarder == null ? Route.HOST : new Route(Sockets.nameOf(forwarder), 0, 0);
            cell = new Conditions(
                    Sockets.nameOf(app), "watched", route, sockets.clients(), null, null, Map.of(), Telemetry.OFF);
            journal.add(new Entry.Setup(List.of(cell), null, Map.of("bottlenose", Experiment.version())));
            journal.add(new Entry.Note(sockets.roles().entrySet().stream()
                    .map(role -> role.getKey() + " " + Sockets.nameOf(role.getValue()) + " (pid "
                            + role.getValue().pid() + ")")
                    .collect(joining(", ", "The sockets led to: ", "."))));
        }
        journal.add(new Window(
                Window.Purpose.WATCH,
                cell,
                1,
                round,
                seconds(),
                Traffic.unseen(readings.seconds()),
                readings,
                sockets.roles().keySet(),
                null,
                null,
                null,
                null,
                null));
    }

    private double seconds() {
        return (System.nanoTime() - startNanos) / 1e9;
    }
}
