package dev.bottlenose.experiment;

import com.google.common.collect.Comparators;
import dev.bottlenose.diagnosis.PathProof;
import dev.bottlenose.evidence.Conditions;
import dev.bottlenose.evidence.ErrorKind;
import dev.bottlenose.evidence.PathUse;
import dev.bottlenose.evidence.Readings;
import dev.bottlenose.evidence.Role;
import dev.bottlenose.evidence.Sql;
import dev.bottlenose.evidence.Traffic;
import dev.bottlenose.evidence.Window;
import dev.bottlenose.evidence.Window.Purpose;
import dev.bottlenose.load.Load;
import dev.bottlenose.rig.Affinity;
import dev.bottlenose.rig.Database;
import dev.bottlenose.rig.Link;
import dev.bottlenose.rig.Processes;
import dev.bottlenose.rig.RunFailedException;
import dev.bottlenose.scenario.Plan;
import dev.bottlenose.scenario.Workload;
import dev.bottlenose.sense.Observation;
import dev.bottlenose.sense.Observer;
import dev.bottlenose.sense.PacketCounter;
import dev.bottlenose.sense.SqlCounter;
import dev.bottlenose.sense.Subject;
import dev.bottlenose.sense.TelemetrySink;
import java.net.URI;
import java.sql.Connection;
import java.time.Duration;
import java.util.Collections;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;

/** Runs one window: sets its conditions, sends the load, reads the sensors, and puts the database back. */
final class Meter implements AutoCloseable {
    /** Long enough for a closed loop's first volley to spread out. Slow services get two of their latencies. */
    private static final Duration SHORTEST_LEAD_IN = Duration.ofMillis(100);

    /**
     * New sessions, and those whose tables were put back, rebuild their caches and plans. Fifty of them on one core serve up
     * to half as much for the first half second. A path that was just made before the app gets as long.
     */
    private static final Duration LONG_LEAD_IN = Duration.ofMillis(600);

    private static final Set<String> READING_METHODS = Set.of("GET", "HEAD", "OPTIONS");

    private final Plan plan;
    private final Stage stage;
    private final Timeline timeline;
    private final Approach approach;
    private final Observer observer = new Observer();
    private final Random seeds;
    private final Map<Conditions, Duration> latencies = new HashMap<>();

    Meter(Plan plan, Stage stage, Processes processes, Timeline timeline) {
        this.plan = plan;
        this.stage = stage;
        this.timeline = timeline;
        seeds = new Random(plan.schedule().seed());
        approach = new Approach(plan, stage, processes);
    }

    /** The mean time between a connection's requests in the last closed-loop window under these conditions. */
    Duration latency(Conditions conditions) {
        return latencies.getOrDefault(conditions, Duration.ZERO);
    }

    Window window(Launch app, Purpose purpose, Conditions conditions, int launch, int round, Duration length) {
        URI target = approach.leadTo(app.origin());
        Optional<Link> link = approach.link().or(() -> app.database().map(Database::link));
        Map<Role, ProcessHandle> roots = arrange(app, link, purpose, conditions);
        Map<Role, ProcessHandle> foreign = app.foreign();
        foreign.keySet().removeAll(roots.keySet());
        roots.putAll(foreign);
        boolean hasDatabase = app.database().isPresent();
        boolean counts = purpose == Purpose.MEASURE;
        Optional<TelemetrySink> sink = app.sink().filter(_ -> counts);
        sink.ifPresent(TelemetrySink::flush);
        Connection postgres = hasDatabase ? stage.connection(Database.ADMIN) : null;
        SqlCounter counter = postgres == null
                ? null
                : SqlCounter.begin(postgres, stage.connection(app.databaseName()), app.databaseName());
        Workload workload = plan.workload(conditions.workload());
        Load load = new Load(
                target,
                workload,
                conditions.connections(),
                conditions.rate(),
                leadIn(conditions, length, link.isPresent() && (counts || purpose == Purpose.INVESTIGATE)),
                length,
                plan.schedule().timeout(),
                seeds.nextLong());
        try (Observation observation = observer.prepare(
                new Subject(roots, app.metrics(), postgres, hasDatabase ? app.databaseName() : null))) {
            Optional<PacketCounter> packets =
                    link.map(made -> new PacketCounter(made, plan.sweep().before()));
            Traffic traffic = approach.driver().run(load, observation::start, observation::stop);
            PathUse path = packets.map(PacketCounter::end).orElse(null);
            Readings readings = observation.readings();
            stage.database().ifPresent(Database::checkAlive);
            approach.link().ifPresent(Link::checkAlive);
            if (purpose != Purpose.SETTLE) {
                refuseIfBroken(app, traffic);
            }
            Sql sql = counter == null ? null : counter.end();
            Window window = new Window(
                    purpose,
                    conditions,
                    launch,
                    round,
                    timeline.seconds(),
                    traffic,
                    readings,
                    foreign.keySet(),
                    sql,
                    hasDatabase && approach.link().isEmpty() ? stage.roundTripMicros() : null,
                    path,
                    counts && plan.schedule().starts() > 0 ? app.memory() : null,
                    sink.map(TelemetrySink::flush).orElse(null));
            if (counts) {
                PathProof.doubt(window).ifPresent(doubt -> {
                    throw new RunFailedException(doubt);
                });
            }
            if (writes(workload) || (sql != null && !Map.of().equals(sql.rowsAdded()))) {
                app.restoreFirstRows();
            }
            if (conditions.rate() == null && traffic.successes() > 0) {
                latencies.put(
                        conditions,
                        Duration.ofNanos(
                                Math.round(1e3 * traffic.latency().micros().getMean())));
            }
            return window;
        }
    }

    private Duration leadIn(Conditions conditions, Duration length, boolean isLong) {
        return Collections.max(List.of(
                SHORTEST_LEAD_IN,
                Comparators.min(latency(conditions).multipliedBy(2), length),
                isLong ? Comparators.min(LONG_LEAD_IN, length.dividedBy(3)) : Duration.ZERO));
    }

    private Map<Role, ProcessHandle> arrange(Launch app, Optional<Link> link, Purpose purpose, Conditions conditions) {
        boolean free = purpose == Purpose.WARM_FREE;
        Map<Role, ProcessHandle> roots = new EnumMap<>(Role.class);
        app.database().ifPresent(database -> roots.put(Role.DATABASE, database.server()));
        link.flatMap(Link::forwarder).ifPresent(forwarder -> roots.put(Role.FORWARDER, forwarder));
        roots.put(Role.LOAD, approach.driver().handle());
        app.checkAlive();
        app.own().ifPresent(process -> {
            roots.put(Role.APP, process);
            Affinity.pin(process, free ? stage.allCpus() : stage.cpus(Role.APP));
        });
        approach.driver().pin(stage.cpus(Role.LOAD));
        stage.limit(roots, free ? Map.of() : conditions.quota());
        return roots;
    }

    /** No figure may come from a window in which the app died or hung. */
    private static void refuseIfBroken(Launch app, Traffic traffic) {
        app.checkAlive();
        if (Stream.of(ErrorKind.TIMEOUT, ErrorKind.CLOSED, ErrorKind.CONNECT)
                .anyMatch(kind -> traffic.errors().getOrDefault(kind, 0L) > 0)) {
            app.checkAnswers();
        }
    }

    private static boolean writes(Workload workload) {
        return workload.flows().stream()
                .flatMap(flow -> flow.steps().stream())
                .anyMatch(step -> !READING_METHODS.contains(step.method()));
    }

    @Override
    public void close() {
        try (approach) {
            observer.close();
        }
    }
}
