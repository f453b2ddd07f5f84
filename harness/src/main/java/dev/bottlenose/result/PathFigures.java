package dev.bottlenose.result;

import dev.bottlenose.evidence.Role;
import org.jspecify.annotations.Nullable;

/**
 * What a cell's network path did. Counts and times are for one request.
 *
 * @param before the database or the app
 * @param roundTripMicros of an empty query, when idle
 * @param packets counted at each hop
 * @param device the one whose counters showed that the traffic took the path; null if a forwarder's CPU time did
 * @param systemMicros system time on all the run's CPUs, the forwarder's included
 */
public record PathFigures(
        Role before,
        @Nullable Double roundTripMicros,
        @Nullable Double packets,
        @Nullable String device,
        @Nullable Double devicePackets,
        @Nullable Double systemMicros,
        @Nullable Double softirqMicros) {}
