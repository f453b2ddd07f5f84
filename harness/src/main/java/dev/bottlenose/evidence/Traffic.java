package dev.bottlenose.evidence;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What the load driver saw in one window.
 *
 * @param seconds the length of the timed stretch
 * @param successes responses with an accepted status that arrived in the timed stretch
 * @param errors failures from the first request to the last, so that one that surfaces while draining is not lost
 * @param firstError the first failure in words, such as {@code GET /items answered 500}
 * @param sent every request that was sent, lead-in and drain included: the divisor for statement counts
 * @param connectionsOpened connections opened in the timed stretch
 * @param bytesRead response bytes that arrived in the timed stretch
 * @param slices {@code successes} split into ten equal stretches of time, in order
 * @param latency of the successes; in an open loop, timed from the intended send
 * @param lag open loop only: how late the driver itself was with sends for which a connection was free
 */
public record Traffic(
        double seconds,
        long successes,
        Map<ErrorKind, Long> errors,
        @Nullable String firstError,
        long sent,
        long connectionsOpened,
        long bytesRead,
        List<Long> slices,
        Latencies latency,
        @Nullable Latencies lag) {

    /** For a window of {@link Window.Purpose#WATCH}, in which only the time means anything. */
    public static Traffic unseen(double seconds) {
        return new Traffic(
                seconds, 0, Map.of(), null, 0, 0, 0, List.of(), Latencies.of(Latencies.merge(List.of())), null);
    }

    /** Successes per second. Errors never count, however fast they came. */
    public double throughput() {
        return successes / seconds;
    }

    public long errorCount() {
        return errors.values().stream().mapToLong(Long::longValue).sum();
    }
}
