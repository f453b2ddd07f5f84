package dev.bottlenose.load;

/**
 * When each request of an open loop is meant to be sent. It never slips: what could not be sent on time stays due, so
 * the backlog takes no memory and shows as latency.
 */
public final class Timetable {
    /** A thread cannot usefully be woken more often than this; at higher rates each tick sends several requests. */
    private static final long MIN_TICK_NANOS = 50_000;

    private final long intervalNanos;
    private long dueNanos;

    public Timetable(long firstNanos, double rate) {
        intervalNanos = Math.round(1e9 / rate);
        dueNanos = firstNanos;
    }

    public long dueNanos() {
        return dueNanos;
    }

    public void advance() {
        dueNanos += intervalNanos;
    }

    /** A whole number of intervals, so that a timer with this period stays in step with the timetable. */
    long tickNanos() {
        return intervalNanos * Math.ceilDiv(MIN_TICK_NANOS, intervalNanos);
    }
}
