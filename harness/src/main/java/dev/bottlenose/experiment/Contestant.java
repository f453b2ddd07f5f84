package dev.bottlenose.experiment;

import dev.bottlenose.evidence.Conditions;
import org.jspecify.annotations.Nullable;

/** What needs a process of its own: an app with one pool size. Every other condition changes under a running app. */
record Contestant(String app, @Nullable Integer poolSize) {
    static Contestant of(Conditions cell) {
        return new Contestant(cell.app(), cell.poolSize());
    }
}
