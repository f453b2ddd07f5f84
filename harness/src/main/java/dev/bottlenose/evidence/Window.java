package dev.bottlenose.evidence;

import org.jspecify.annotations.Nullable;

/**
 * One timed stretch of load.
 *
 * @param round windows of one launch and round lie close in time, so they make pairs
 * @param atSeconds when it ended, since the run began
 * @param roundTripMicros of the route to the database, when idle
 */
public record Window(
        Purpose purpose,
        Conditions conditions,
        int launch,
        int round,
        double atSeconds,
        Traffic traffic,
        Readings readings,
        @Nullable Sql sql,
        @Nullable Double roundTripMicros)
        implements Entry {

    /** Why a window was run. Only {@link #MEASURE} counts toward the figures. */
    public enum Purpose {
        /** Warm-up with the app free to use every core. */
        WARM_FREE,
        /** Warm-up under the cell's own conditions. */
        WARM_PINNED,
        /** After a change of route, while pools reconnect. */
        SETTLE,
        MEASURE,
        /** A pilot, an experiment, a search or a profile. */
        INVESTIGATE
    }
}
