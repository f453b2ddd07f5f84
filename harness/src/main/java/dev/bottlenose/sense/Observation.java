package dev.bottlenose.sense;

import static com.google.common.base.Preconditions.checkState;

import dev.bottlenose.evidence.Readings;
import dev.bottlenose.evidence.Readings.CpuTimes;
import dev.bottlenose.evidence.Readings.Usage;
import dev.bottlenose.evidence.Role;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** One window: {@link #start} and {@link #stop} under steady load, then {@link #readings} once the load has ended. */
public final class Observation implements AutoCloseable {
    private enum Stage {
        PREPARED,
        STARTED,
        STOPPED,
        CLOSED
    }

    private final Window window;
    private final CpuSensor cpus;
    private final Cast cast;
    private final UsageSensor usage;
    private final StrangerSensor strangers;
    private final JvmSensor jvm;
    private final Optional<PoolSensor> pool;
    private final Optional<SessionSensor> sessions;
    private final Optional<TcpSensor> tcp;
    private final MemorySensor memory;
    private final ThermalSensor thermal;
    private volatile Stage stage = Stage.PREPARED;

    /** The edges read in this order: CPUs and processes come first, to be closest to the window's clock. */
    Observation(Window window, Map<Role, Long> roots, Subject subject) {
        this.window = window;
        cpus = new CpuSensor(window);
        cast = window.add(new Cast(window.kernel(), roots, subject.database()));
        usage = new UsageSensor(window, cast, new Cgroups(window.kernel()));
        strangers = new StrangerSensor(window, cast);
        jvm = new JvmSensor(window, cast);
        pool = Optional.ofNullable(subject.metrics()).map(metrics -> new PoolSensor(window, metrics));
        sessions = Optional.ofNullable(subject.postgres())
                .flatMap(postgres -> Optional.ofNullable(subject.database())
                        .map(database -> new SessionSensor(window, cast, postgres, database)));
        tcp = Optional.ofNullable(roots.getOrDefault(Role.APP, roots.get(Role.LOAD)))
                .map(pid -> new TcpSensor(window, cast, pid));
        memory = new MemorySensor(window);
        thermal = new ThermalSensor(window, cast.cpus());
    }

    public void start() {
        advance(Stage.PREPARED, Stage.STARTED);
        window.start();
    }

    public void stop() {
        advance(Stage.STARTED, Stage.STOPPED);
        window.stop();
    }

    /** Interprets what was read, and closes this observation. */
    public Readings readings() {
        advance(Stage.STOPPED, Stage.CLOSED);
        window.close();
        Map<Role, Usage> used = usage.read();
        List<CpuTimes> times = cpus.read(used.values().stream()
                .flatMap(role -> role.cpus().stream())
                .distinct()
                .sorted()
                .toList());
        double serverSeconds = sessions.map(SessionSensor::serverSeconds).orElse(0.0);
        return new Readings(
                window.seconds(),
                times,
                used,
                strangers.read(times, used),
                jvm.read(),
                pool.map(PoolSensor::read).orElse(null),
                sessions.map(SessionSensor::read).orElse(null),
                tcp.map(TcpSensor::read).orElse(null),
                memory.read(),
                thermal.read(),
                window.costSeconds().map(own -> own + serverSeconds).orElse(null));
    }

    private void advance(Stage from, Stage to) {
        checkState(stage == from, "the observation is %s, not %s", stage, from);
        stage = to;
    }

    boolean isClosed() {
        return stage == Stage.CLOSED;
    }

    @Override
    public void close() {
        stage = Stage.CLOSED;
        window.close();
    }
}
