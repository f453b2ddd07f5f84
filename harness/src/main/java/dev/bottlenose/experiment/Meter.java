package dev.bottlenose.experiment;

import com.google.common.collect.Comparators;
import dev.bottlenose.evidence.Conditions;
import dev.bottlenose.evidence.ErrorKind;
import dev.bottlenose.evidence.Readings;
import dev.bottlenose.evidence.Role;
import dev.bottlenose.evidence.Sql;
import dev.bottlenose.evidence.Traffic;
import dev.bottlenose.evidence.Window;
import dev.bottlenose.evidence.Window.Purpose;
import dev.bottlenose.load.Driver;
import dev.bottlenose.load.GatlingDriver;
import dev.bottlenose.load.Load;
import dev.bottlenose.load.NettyDriver;
import dev.bottlenose.rig.Affinity;
import dev.bottlenose.rig.Database;
import dev.bottlenose.rig.Processes;
import dev.bottlenose.scenario.Home;
import dev.bottlenose.scenario.Plan;
import dev.bottlenose.scenario.Workload;
import dev.bottlenose.sense.Observation;
import dev.bottlenose.sense.Observer;
import dev.bottlenose.sense.SqlCounter;
import dev.bottlenose.sense.Subject;
import java.sql.Connection;
import java.time.Duration;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;

/** Runs one window: sets its conditions, sends the load, reads the sensors, and puts the database back. */
final class Meter implements AutoCloseable {
    /** Long enough for a closed loop's first volley to spread out. Slow services get two of their latencies. */
    private static final Duration SHORTEST_LEAD_IN = Duration.ofMillis(100);

    /**
     * New sessions, and those whose tables were put back, rebuild their caches and plans. Fifty of them on one core serve
     * up to half as much for the first half second.
     */
    private static final Duration DATABASE_LEAD_IN = Duration.ofMillis(600);

    private static final Set<String> READING_METHODS = Set.of("GET", "HEAD", "OPTIONS");

    private final Plan plan;
    private final Stage stage;
    private final Timeline timeline;
    private final Driver driver;
    private final Observer observer = new Observer();
    private final Random seeds;
    private final Map<Conditions, Duration> latencies = new HashMap<>();

    Meter(Plan plan, Stage stage, Processes processes, Timeline timeline) {
        this.plan = plan;
        this.stage = stage;
        this.timeline = timeline;
        seeds = new Random(plan.schedule().seed());
        driver = plan.gatlingDrives()
                ? GatlingDriver.start(
                        processes, Home.find(), stage.cpus(Role.LOAD).size())
                : NettyDriver.start(processes, stage.cpus(Role.LOAD).size());
    }

    /** The mean time between a connection's requests in the last closed-loop window under these conditions. */
    Duration latency(Conditions conditions) {
        return latencies.getOrDefault(conditions, Duration.ZERO);
    }

    Window window(Launch app, Purpose purpose, Conditions conditions, int launch, int round, Duration length) {
        Map<Role, ProcessHandle> roots = arrange(app, purpose, conditions);
        Map<Role, ProcessHandle> foreign = app.foreign();
        roots.putAll(foreign);
        boolean hasDatabase = app.database().isPresent();
        Connection postgres = hasDatabase ? stage.connection(Database.ADMIN) : null;
        SqlCounter counter = postgres == null
                ? null
                : SqlCounter.begin(postgres, stage.connection(app.databaseName()), app.databaseName());
        Workload workload = plan.workload(conditions.workload());
        boolean counts = purpose == Purpose.MEASURE || purpose == Purpose.INVESTIGATE;
        Duration leadIn = Collections.max(List.of(
                SHORTEST_LEAD_IN,
                Comparators.min(latency(conditions).multipliedBy(2), length),
                counts && hasDatabase ? Comparators.min(DATABASE_LEAD_IN, length.dividedBy(3)) : Duration.ZERO));
        Load load = new Load(
                app.origin(),
                workload,
                conditions.connections(),
                conditions.rate(),
                leadIn,
                length,
                plan.schedule().timeout(),
                seeds.nextLong());
        try (Observation observation = observer.prepare(
                new Subject(roots, app.metrics(), postgres, hasDatabase ? app.databaseName() : null))) {
            Traffic traffic = driver.run(load, observation::start, observation::stop);
            Readings readings = observation.readings();
            stage.database().ifPresent(Database::checkAlive);
            if (purpose != Purpose.SETTLE) {
                refuseIfBroken(app, traffic);
            }
            Sql sql = counter == null ? null : counter.end();
            if (writes(workload) || (sql != null && !Map.of().equals(sql.rowsAdded()))) {
                app.restoreFirstRows();
            }
            if (conditions.rate() == null && traffic.successes() > 0) {
                latencies.put(
                        conditions,
                        Duration.ofNanos(
                                Math.round(1e3 * traffic.latency().micros().getMean())));
            }
            return new Window(
                    purpose,
                    conditions,
                    launch,
                    round,
                    timeline.seconds(),
                    traffic,
                    readings,
                    foreign.keySet(),
                    sql,
                    hasDatabase ? stage.roundTripMicros() : null);
        }
    }

    private Map<Role, ProcessHandle> arrange(Launch app, Purpose purpose, Conditions conditions) {
        boolean free = purpose == Purpose.WARM_FREE;
        Map<Role, ProcessHandle> roots = stage.behindTheApp();
        if (app.database().isEmpty()) {
            roots.clear();
        }
        roots.put(Role.LOAD, driver.handle());
        app.checkAlive();
        app.own().ifPresent(process -> {
            roots.put(Role.APP, process);
            Affinity.pin(process, free ? stage.allCpus() : stage.cpus(Role.APP));
        });
        Affinity.pin(driver.handle(), stage.cpus(Role.LOAD));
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
        try (driver) {
            observer.close();
        }
    }
}
