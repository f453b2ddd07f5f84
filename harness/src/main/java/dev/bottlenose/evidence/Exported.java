package dev.bottlenose.evidence;

import java.util.List;

/** What reached the harness's telemetry sink in a window: the number of spans, and the names of the metrics. */
public record Exported(long spans, List<String> metrics) {}
