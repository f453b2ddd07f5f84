package dev.bottlenose.microbench.jmh;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.LongAdder;
import java.util.stream.Stream;
import org.HdrHistogram.Histogram;
import org.HdrHistogram.Recorder;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;

/** What the threads of a benchmark record as they run. They never stop for it: {@link Counters} cuts out iterations. */
@State(Scope.Benchmark)
public class Tally {
    private static final long HIGHEST_VALUE = TimeUnit.HOURS.toNanos(1);
    private static final int SIGNIFICANT_DIGITS = 2;

    final LongAdder operations = new LongAdder();
    final LongAdder holdNanos = new LongAdder();
    final LongAdder queuedNanos = new LongAdder();
    final LongAdder wakeUps = new LongAdder();
    final LongAdder wastedWakeUps = new LongAdder();
    final LongAdder timeouts = new LongAdder();
    final List<Client> clients = new CopyOnWriteArrayList<>();

    private final List<Recorder> recorders = Stream.of(Distribution.values())
            .map(_ -> new Recorder(HIGHEST_VALUE, SIGNIFICANT_DIGITS))
            .toList();

    @SuppressWarnings("EnumOrdinal") // This is on the measured path.
    void record(Distribution distribution, long value) {
        recorders.get(distribution.ordinal()).recordValue(Math.clamp(value, 0, HIGHEST_VALUE));
    }

    /** The histograms since the last call. */
    @SuppressWarnings("EnumOrdinal")
    Map<Distribution, Histogram> drainHistograms() {
        for (Client client : clients) {
            record(Distribution.BORROWS_PER_CLIENT, client.borrows.getAndSet(0));
            // A starved client finishes no wait. Leaving it out would make the least fair pool look the quickest.
            long since = client.borrowingSinceNanos;
            if (since != Client.NOT_BORROWING) {
                record(Distribution.WAIT, System.nanoTime() - since);
            }
        }
        Map<Distribution, Histogram> histograms = new EnumMap<>(Distribution.class);
        for (Distribution distribution : Distribution.values()) {
            histograms.put(distribution, recorders.get(distribution.ordinal()).getIntervalHistogram());
        }
        return histograms;
    }
}
