package dev.bottlenose.evidence;

import org.jspecify.annotations.Nullable;

/**
 * One start of an app, alone on the machine. Times count from the spawn of its process, or the start of its container.
 *
 * @param cold whether its files were seen to have left the page cache, and were then read from disk
 * @param loggedMillis what its own log gives as its time to start
 * @param cpuMillis the CPU time that it had used by its first response
 * @param cpus how many it was allowed
 * @param idle its memory soon after that response
 */
public record Start(
        Contestant of,
        boolean cold,
        double healthyMillis,
        double firstResponseMillis,
        @Nullable Double loggedMillis,
        @Nullable Double cpuMillis,
        @Nullable Integer cpus,
        MemoryUse idle)
        implements Entry {}
