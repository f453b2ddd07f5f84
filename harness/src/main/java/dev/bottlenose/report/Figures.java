package dev.bottlenose.report;

import static java.util.stream.Collectors.joining;

import dev.bottlenose.evidence.ProfileDifference;
import dev.bottlenose.result.Estimate;
import java.util.List;
import java.util.Locale;
import java.util.function.DoubleFunction;
import org.jspecify.annotations.Nullable;

/** How numbers are written for people. */
public final class Figures {
    /** Stands for a reading that could not be taken. */
    public static final String UNKNOWN = "-";

    /** The flame graph has the rest. */
    private static final int MOST_FRAMES = 3;

    private Figures() {}

    /** Whole from 100 up and three significant digits below, which is more than any run can resolve. */
    public static String number(@Nullable Double value) {
        if (value == null || !Double.isFinite(value)) {
            return UNKNOWN;
        }
        double size = Math.abs(value);
        int decimals = size >= 100 || value == Math.rint(value) ? 0 : size >= 10 ? 1 : 2;
        return String.format(Locale.ROOT, "%,." + decimals + "f", value);
    }

    public static String whole(@Nullable Double value) {
        return value == null || Math.abs(value) < 10 ? number(value) : number(Math.rint(value));
    }

    /** A share, such as 0.12 as {@code 12%}. Small shares keep a decimal, so that none reads as zero. */
    public static String percent(double share) {
        boolean small = share != 0 && Math.abs(share) < 0.0095;
        return String.format(Locale.ROOT, small ? "%.1f%%" : "%,.0f%%", share * 100);
    }

    /** A factor as a change, such as 0.64 as {@code -36%}. */
    public static String change(double factor) {
        return (factor > 1 ? "+" : "") + percent(factor - 1);
    }

    /** A factor as a change, with its interval. */
    public static String change(Estimate factor) {
        return change(factor.value()) + " " + interval(factor, Figures::change);
    }

    static String factor(double factor) {
        boolean roundsToOne = factor != 1 && Math.abs(factor - 1) < 0.005;
        return String.format(Locale.ROOT, roundsToOne || factor < 0.1 ? "%.3f" : "%,.2f", factor);
    }

    static String interval(Estimate estimate, DoubleFunction<String> format) {
        return estimate.low() == null || estimate.high() == null
                ? "(no interval)"
                : "(" + format.apply(estimate.low()) + " to " + format.apply(estimate.high()) + ")";
    }

    /** Such as {@code 24,116 ± 2%}. An interval of logarithms is lopsided, so the longer side is given. */
    public static String throughput(@Nullable Estimate estimate) {
        if (estimate == null) {
            return UNKNOWN;
        }
        double value = estimate.value();
        if (estimate.low() == null || estimate.high() == null || value <= 0) {
            return whole(value);
        }
        return whole(value) + " ± " + percent(Math.max(estimate.high() - value, value - estimate.low()) / value);
    }

    public static String millis(long micros) {
        return micros < 100 ? String.format(Locale.ROOT, "%.3f", micros / 1000.0) : number(micros / 1000.0);
    }

    public static String count(long count, String one, String many) {
        return number((double) count) + " " + (count == 1 ? one : many);
    }

    /** The frames that grew most, each with its share before and after. */
    public static String frames(List<ProfileDifference.Frame> grown) {
        return grown.stream()
                .limit(MOST_FRAMES)
                .map(frame -> frame.name() + " " + percent(frame.before()) + " to " + percent(frame.after()))
                .collect(joining("; "));
    }

    static String duration(double seconds) {
        long whole = Math.round(seconds);
        return whole < 120 ? whole + " s" : whole / 60 + " min " + whole % 60 + " s";
    }

    /** The same ratio, the other way up. */
    static Estimate inverse(Estimate ratio) {
        return new Estimate(
                1 / ratio.value(),
                ratio.high() == null ? null : 1 / ratio.high(),
                ratio.low() == null ? null : 1 / ratio.low());
    }
}
