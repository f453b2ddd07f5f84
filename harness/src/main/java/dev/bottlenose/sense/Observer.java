package dev.bottlenose.sense;

import dev.bottlenose.evidence.Role;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.LongSupplier;

/** Observes the windows of one run, one at a time or several at once. */
public final class Observer implements AutoCloseable {
    private final Kernel kernel;
    private final LongSupplier nanoClock;
    private final List<Observation> unfinished = new CopyOnWriteArrayList<>();

    public Observer() {
        this(Kernel.live(), System::nanoTime);
    }

    Observer(Kernel kernel, LongSupplier nanoClock) {
        this.kernel = kernel;
        this.nanoClock = nanoClock;
    }

    /** Does the slow discovery. Call it after the processes are placed and just before the load starts. */
    public Observation prepare(Subject subject) {
        Map<Role, Long> roots = new EnumMap<>(Role.class);
        subject.roots().forEach((role, process) -> roots.put(role, process.pid()));
        return prepare(roots, subject);
    }

    /** A recorded tree has ids but no handles. */
    Observation prepare(Map<Role, Long> roots, Subject subject) {
        unfinished.removeIf(Observation::isClosed);
        Observation observation = new Observation(new Window(kernel, nanoClock), roots, subject);
        unfinished.add(observation);
        return observation;
    }

    @Override
    public void close() {
        unfinished.forEach(Observation::close);
    }
}
