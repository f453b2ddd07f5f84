package dev.bottlenose.cli;

import com.google.errorprone.annotations.FormatMethod;
import dev.bottlenose.evidence.ErrorKind;
import dev.bottlenose.evidence.Traffic;
import dev.bottlenose.result.Percentiles;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What {@code bottlenose load} prints, and writes as JSON.
 *
 * @param requests successes in the timed stretch
 * @param driverBusy the driver's CPU time as a share of what its threads could have used
 */
record LoadSummary(
        long requests,
        long errors,
        Map<ErrorKind, Long> errorsByKind,
        @Nullable String firstError,
        double seconds,
        double throughput,
        @Nullable Double rate,
        long bytesRead,
        @Nullable Percentiles latencyMicros,
        @Nullable Percentiles lagMicros,
        @Nullable Double driverBusy) {

    /** Above this, requests queue inside the driver. */
    private static final double SATURATED = 0.9;

    /** Timers are routinely this late; it matters only beyond that, and when it is a real part of the latency. */
    private static final long LATE_MICROS = 1000;

    private static final double LATE_SHARE = 0.1;

    /** Leaves room for the requests that are under way at either end of the window. */
    private static final double RATE_HELD = 0.95;

    static LoadSummary of(Traffic traffic, @Nullable Double rate, @Nullable Double driverBusy) {
        return new LoadSummary(
                traffic.successes(),
                traffic.errorCount(),
                traffic.errors(),
                traffic.firstError(),
                traffic.seconds(),
                traffic.throughput(),
                rate,
                traffic.bytesRead(),
                Percentiles.of(traffic.latency().micros()),
                traffic.lag() == null ? null : Percentiles.of(traffic.lag().micros()),
                driverBusy);
    }

    List<String> lines() {
        List<String> lines = new ArrayList<>();
        lines.add(format("  %,d requests in %.2fs, %.2f MB read", requests, seconds, bytesRead / 1e6));
        if (latencyMicros != null) {
            String how = rate == null ? "at saturation" : "from the intended send";
            lines.add("  Latency " + how + ": " + describe(latencyMicros));
        }
        if (lagMicros != null) {
            lines.add("  Driver's own lag: " + describe(lagMicros));
        }
        if (errors > 0) {
            lines.add(format("  Errors: %,d %s. The first: %s", errors, errorsByKind, firstError));
        }
        lines.add(format("Requests/sec: %.2f", throughput));
        lines.addAll(warnings());
        return lines;
    }

    List<String> warnings() {
        List<String> warnings = new ArrayList<>();
        if (driverBusy != null && driverBusy >= SATURATED) {
            warnings.add(format(
                    "The driver was saturated (%.0f%% busy), so the server may be faster than this."
                            + " Give it more threads (-t) and CPUs.",
                    100 * driverBusy));
        }
        if (lagMicros != null
                && latencyMicros != null
                && lagMicros.p99() > Math.max(LATE_MICROS, LATE_SHARE * latencyMicros.p99())) {
            warnings.add(format(
                    "The driver was late: 1%% of its sends lagged by %.2f ms or more, which the latency includes."
                            + " Give it a CPU of its own, or a --warmup.",
                    lagMicros.p99() / 1e3));
        }
        if (rate != null && requests + errors + 1 < RATE_HELD * rate * seconds) {
            warnings.add(format(
                    "The rate of %,.0f a second was not held, so the latency is mostly backlog and grows with the"
                            + " duration. Lower -R, or raise -c.",
                    rate));
        }
        return warnings;
    }

    private static String describe(Percentiles micros) {
        return format(
                "p50 %.2f, p90 %.2f, p99 %.2f, p99.9 %.2f, max %.2f ms",
                micros.p50() / 1e3, micros.p90() / 1e3, micros.p99() / 1e3, micros.p999() / 1e3, micros.max() / 1e3);
    }

    @FormatMethod
    private static String format(String format, @Nullable Object... values) {
        return String.format(Locale.ROOT, format, values);
    }
}
