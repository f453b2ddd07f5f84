package dev.bottlenose.experiment;

import com.google.common.collect.LinkedListMultimap;
import com.google.common.collect.ListMultimap;
import dev.bottlenose.diagnosis.Warmth;
import dev.bottlenose.evidence.Conditions;
import dev.bottlenose.evidence.Contestant;
import dev.bottlenose.evidence.Window;
import dev.bottlenose.evidence.Window.Purpose;
import java.time.Duration;
import java.util.List;

/** One app's way through the warm-up. */
final class Learner {
    private static final Duration WINDOW = Duration.ofSeconds(1);
    private static final Duration BURST = Duration.ofMillis(400);
    private static final int TURNS_PER_BURST = 4;

    private static final int QUIET_WINDOWS = 2;

    /** Pinned turns that must be flat, and quiet, together. */
    private static final int STEADY_TURNS = 4;

    private final Fleet fleet;
    private final Contestant contestant;
    private final int cpus;

    /** By workload: the light windows since the compiler last had a backlog when pinned. */
    private final ListMultimap<String, Window> light = LinkedListMultimap.create();

    private final ListMultimap<String, Window> pinned = LinkedListMultimap.create();

    Learner(Fleet fleet, Contestant contestant, int cpus) {
        this.fleet = fleet;
        this.contestant = contestant;
        this.cpus = cpus;
    }

    Contestant contestant() {
        return contestant;
    }

    boolean hasCompiledAWorkload() {
        return light.keySet().stream().anyMatch(this::isCompiled);
    }

    /** Runs one window of each load that still needs one, and says whether the app is now warm. */
    boolean takeTurn(List<Conditions> loads) {
        List<Conditions> compiling =
                loads.stream().filter(load -> !isCompiled(load.workload())).toList();
        if (!compiling.isEmpty()) {
            compiling.forEach(this::runFree);
            return false;
        }
        for (Conditions load : loads) {
            pinned.put(load.workload(), fleet.record(Purpose.WARM_PINNED, load, 0, WINDOW));
            if (Warmth.hasBacklog(last(pinned, load.workload(), QUIET_WINDOWS))) {
                light.removeAll(load.workload());
            }
        }
        return loads.stream()
                .map(Conditions::workload)
                .allMatch(workload -> isCompiled(workload)
                        && pinned.get(workload).size() >= STEADY_TURNS
                        && Warmth.isFlat(last(pinned, workload, STEADY_TURNS)));
    }

    /**
     * A busy compiler needs a core to itself, and only enough load to keep its queue from going stale. One with time to
     * spare is waiting for methods to be called often enough, so it gets more.
     */
    private void runFree(Conditions load) {
        List<Window> before = light.get(load.workload());
        if (before.size() % TURNS_PER_BURST == 2) {
            fleet.record(Purpose.WARM_FREE, load.withLoad(load.connections(), null), 0, BURST);
        }
        boolean busy = before.isEmpty() || Warmth.hasBacklog(List.of(before.getLast()));
        int connections = Math.min(load.connections(), busy ? Math.max(1, cpus / 2) : cpus + 1);
        before.add(fleet.record(Purpose.WARM_FREE, load.withLoad(connections, null), 0, WINDOW));
    }

    private boolean isCompiled(String workload) {
        List<Window> recent = last(light, workload, QUIET_WINDOWS);
        return Warmth.compilerDemand(recent) == null
                ? !recent.isEmpty()
                : recent.size() == QUIET_WINDOWS && Warmth.isCompiled(recent);
    }

    private static List<Window> last(ListMultimap<String, Window> windows, String workload, int count) {
        List<Window> all = windows.get(workload);
        return List.copyOf(all.subList(Math.max(0, all.size() - count), all.size()));
    }
}
