package dev.bottlenose.load;

import dev.bottlenose.evidence.Traffic;

/** A load generator in a process of its own, which stays warm and silent between windows. */
public interface Driver extends AutoCloseable {
    ProcessHandle handle();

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

    @Override
    void close();
}
