package dev.bottlenose.result;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How one launch of an app warmed up. Times count only the load that this app was under.
 *
 * @param settled false when it never settled, or a fixed warm-up ended too early
 * @param secondsToPeak when it first came within 5% of its measured throughput; null if it did not while warming
 */
public record WarmUp(
        String app,
        int launch,
        boolean settled,
        double seconds,
        @Nullable Double secondsToPeak,
        List<Point> curve) {
    /**
     * One window of the warm-up.
     *
     * @param pinned false while the app still had every core
     * @param jitCores how many cores the JIT compiler kept busy; null for other runtimes
     */
    public record Point(
            double seconds,
            String workload,
            int connections,
            boolean pinned,
            double throughput,
            @Nullable Double jitCores) {}
}
