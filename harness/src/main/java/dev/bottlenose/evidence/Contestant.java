package dev.bottlenose.evidence;

import org.jspecify.annotations.Nullable;

/** What needs a process of its own: an app with one pool size and telemetry. Every other condition changes under a running app. */
public record Contestant(String app, @Nullable Integer poolSize, Telemetry telemetry) {
    public static Contestant of(Conditions cell) {
        return new Contestant(cell.app(), cell.poolSize(), cell.telemetry());
    }
}
