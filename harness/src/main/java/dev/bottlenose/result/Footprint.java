package dev.bottlenose.result;

import dev.bottlenose.evidence.Artifact;
import dev.bottlenose.evidence.MemoryUse;
import org.jspecify.annotations.Nullable;

/**
 * How an app starts, and how large it is.
 *
 * @param cell the index of its first cell, whose load the figures under load are of
 * @param loaded the median over that cell's windows
 * @param throughputPerMebibyte of RSS under load
 * @param instancesPer16Gibibytes by RSS under load, with nothing set aside for the system
 * @param meetsStartLimit whether every cold start answered within the limit; null without either
 */
public record Footprint(
        int cell,
        Artifact artifact,
        @Nullable Starts warm,
        @Nullable Starts cold,
        MemoryUse idle,
        MemoryUse loaded,
        @Nullable Double throughputPerMebibyte,
        @Nullable Long instancesPer16Gibibytes,
        @Nullable Boolean meetsStartLimit) {
    /** Starts of one kind, in milliseconds. Each start is a sample. */
    public record Starts(
            int count,
            Estimate healthy,
            Estimate firstResponse,
            double slowestResponse,
            @Nullable Double logged,
            @Nullable Double cpu,
            @Nullable Integer cpus,
            String limitedBy) {}
}
