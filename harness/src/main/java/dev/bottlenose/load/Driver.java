package dev.bottlenose.load;

import dev.bottlenose.evidence.Traffic;
import java.util.List;

/** A load generator in a process of its own, which stays warm and silent between windows. */
public interface Driver extends AutoCloseable {
    ProcessHandle handle();

    /** Pins its process. If that has died, the failure has the end of its log. */
    void pin(List<Integer> cpus);

    /**
     * Runs one window: opens connections, sends the lead-in and the timed stretch, then finishes the flows that have
     * begun. Both callbacks run on the caller's thread.
     *
     * @param atStart called when the timed stretch begins
     * @param atEnd called when it ends; the load stays on until this returns
     * @throws dev.bottlenose.scenario.BadInputException if the workload cannot be sent as HTTP
     * @throws dev.bottlenose.rig.RunFailedException if the driver has died or hangs
     */
    Traffic run(Load load, Runnable atStart, Runnable atEnd);

    /** Closes the connections that it keeps between windows. */
    void hangUp();

    @Override
    void close();
}
