package dev.bottlenose.evidence;

import org.jspecify.annotations.Nullable;

/**
 * What an app is made of.
 *
 * @param bytes of its files, with its AOT cache and without the JDK
 * @param buildSeconds of its module's last build
 * @param trainingSeconds of making its AOT cache
 * @param startLimitMillis the time in which the user wants a cold start to answer
 */
public record Artifact(
        Contestant of,
        @Nullable Long bytes,
        @Nullable Long imageBytes,
        @Nullable Double buildSeconds,
        @Nullable Double trainingSeconds,
        @Nullable Long startLimitMillis)
        implements Entry {}
