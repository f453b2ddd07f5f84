package dev.bottlenose.evidence;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The computer that a run happened on.
 *
 * @param cpus the CPUs that the harness was allowed to use
 * @param cores the physical cores among them
 */
public record Machine(
        @Nullable String cpuModel,
        List<Integer> cpus,
        int cores,
        @Nullable Long memoryBytes,
        String kernel,
        @Nullable String governor,
        @Nullable Boolean virtual) {}
