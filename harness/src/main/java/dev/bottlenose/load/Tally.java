package dev.bottlenose.load;

import dev.bottlenose.evidence.ErrorKind;
import dev.bottlenose.evidence.Latencies;
import dev.bottlenose.evidence.Traffic;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.Map;
import org.HdrHistogram.Histogram;
import org.jspecify.annotations.Nullable;

/** Counts one window's events into a {@link Traffic}. Not thread-safe: each thread has its own, added up at the end. */
public final class Tally {
    private static final int SLICES = 10;

    private final Stretch stretch;
    private final long[] slices = new long[SLICES];
    private final Histogram latency = new Histogram(Latencies.SIGNIFICANT_DIGITS);
    private final Histogram lag = new Histogram(Latencies.SIGNIFICANT_DIGITS);
    private final Map<ErrorKind, Long> errors = new EnumMap<>(ErrorKind.class);
    private @Nullable String firstError;
    private long firstErrorNanos;
    private long sent;
    private long connectionsOpened;
    private long bytesRead;

    public Tally(Stretch stretch) {
        this.stretch = stretch;
    }

    public void sent() {
        sent++;
    }

    public void succeeded(long nowNanos, long latencyNanos) {
        if (stretch.contains(nowNanos)) {
            slices[(int) ((nowNanos - stretch.startNanos()) * SLICES / stretch.lengthNanos())]++;
            latency.recordValue(micros(latencyNanos));
        }
    }

    /** Counts a failure. {@code what} ends a sentence that begins with the request, such as {@code answered 500}. */
    public void failed(ErrorKind kind, String request, String what) {
        errors.merge(kind, 1L, Long::sum);
        if (firstError == null) {
            firstError = request + " " + what;
            firstErrorNanos = System.nanoTime();
        }
    }

    public void lagged(long nowNanos, long lagNanos) {
        if (stretch.contains(nowNanos)) {
            lag.recordValue(micros(lagNanos));
        }
    }

    public void opened(long nowNanos) {
        if (stretch.contains(nowNanos)) {
            connectionsOpened++;
        }
    }

    public void read(long nowNanos, long bytes) {
        if (stretch.contains(nowNanos)) {
            bytesRead += bytes;
        }
    }

    Tally add(Tally other) {
        Arrays.setAll(slices, i -> slices[i] + other.slices[i]);
        latency.add(other.latency);
        lag.add(other.lag);
        other.errors.forEach((kind, count) -> errors.merge(kind, count, Long::sum));
        if (other.firstError != null && (firstError == null || other.firstErrorNanos - firstErrorNanos < 0)) {
            firstError = other.firstError;
            firstErrorNanos = other.firstErrorNanos;
        }
        sent += other.sent;
        connectionsOpened += other.connectionsOpened;
        bytesRead += other.bytesRead;
        return this;
    }

    public Traffic traffic(Load load) {
        return new Traffic(
                stretch.lengthNanos() / 1e9,
                latency.getTotalCount(),
                errors,
                firstError,
                sent,
                connectionsOpened,
                bytesRead,
                Arrays.stream(slices).boxed().toList(),
                Latencies.of(latency),
                load.rate() == null ? null : Latencies.of(lag));
    }

    private static long micros(long nanos) {
        return (Math.max(0, nanos) + 500) / 1000;
    }
}
