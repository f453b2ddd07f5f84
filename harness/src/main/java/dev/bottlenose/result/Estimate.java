package dev.bottlenose.result;

import org.jspecify.annotations.Nullable;

/** A value with its 95% interval. The bounds are null when a single launch gave none. */
public record Estimate(
        double value, @Nullable Double low, @Nullable Double high) {
    /** Whether there is an interval, and it lies wholly to one side of {@code point}. */
    public boolean excludes(double point) {
        return low != null && high != null && (point < low || point > high);
    }
}
