package dev.bottlenose.evidence;

import java.util.List;

/**
 * An experiment on a cell's verdict: windows as the cell has them, each paired with one under a change.
 *
 * @param suspect what was tested, as {@code component/resource}; {@link #PATH} for the route as a whole
 * @param predicted the factor on throughput that the verdict implies
 */
public record Trial(
        int cell, String suspect, String change, double predicted, List<Window> control, List<Window> changed)
        implements Entry {
    public static final String PATH = "path";
}
