package dev.bottlenose.evidence;

import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import java.util.List;

/**
 * How the profile of cell {@code to} differs from that of cell {@code from}.
 *
 * @param flameGraph the differential flame graph, named relative to the run's folder
 * @param grown the frames whose share of the samples grew most, first the one that grew most
 * @param kernelAdded the kernel's functions that only {@code to} spends time in, the largest first
 */
public record ProfileDifference(
        int from,
        int to,
        String flameGraph,
        List<Frame> grown,
        @JsonSetter(nulls = Nulls.AS_EMPTY) List<Frame> kernelAdded)
        implements Entry {
    /** A frame, with the share of samples (0 to 1) that it had in each profile. */
    public record Frame(String name, double before, double after) {}
}
