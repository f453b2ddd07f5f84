package dev.bottlenose.evidence;

import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import com.google.common.collect.ImmutableSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * One timed stretch of load.
 *
 * @param round windows of one launch and round lie close in time, so they make pairs
 * @param atSeconds when it ended, since the run began
 * @param foreign the roles whose processes the harness did not start, and found by their sockets
 * @param roundTripMicros of the route to the database, when idle
 * @param memory of the app when the load had ended; only in a run that measures starts
 * @param exported only with telemetry that goes to the harness
 */
public record Window(
        Purpose purpose,
        Conditions conditions,
        int launch,
        int round,
        double atSeconds,
        Traffic traffic,
        Readings readings,
        @JsonSetter(nulls = Nulls.AS_EMPTY) Set<Role> foreign,
        @Nullable Sql sql,
        @Nullable Double roundTripMicros,
        @Nullable PathUse path,
        @Nullable MemoryUse memory,
        @Nullable Exported exported)
        implements Entry {

    /** Why a window was run. */
    public enum Purpose {
        /** Warm-up with the app free to use every core. */
        WARM_FREE,
        /** Warm-up under the cell's own conditions. */
        WARM_PINNED,
        /** After a change of route, while pools reconnect. */
        SETTLE,
        MEASURE,
        /** A pilot, an experiment, a search or a profile. */
        INVESTIGATE,
        /** Under someone else's load, of which nothing is known but its connections. */
        WATCH;

        /** The windows that a cell's figures and verdict come from. */
        public static final ImmutableSet<Purpose> COUNTED = ImmutableSet.of(MEASURE, WATCH);
    }
}
