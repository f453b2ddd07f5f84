package dev.bottlenose.evidence;

import org.jspecify.annotations.Nullable;

/**
 * A profile of one cell's app. Files are named relative to the run's folder.
 *
 * @param kernelFramesHint null when kernel frames were recorded; otherwise the setting that would allow them
 */
public record Profile(
        int cell, String jfr, String flameGraph, @Nullable String kernelFramesHint) implements Entry {}
