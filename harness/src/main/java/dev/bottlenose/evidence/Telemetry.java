package dev.bottlenose.evidence;

import com.fasterxml.jackson.annotation.JsonValue;
import java.util.Locale;

/** How much an app reports of itself. Tracing includes metrics. */
public enum Telemetry {
    OFF,
    METRICS,
    TRACING;

    @JsonValue
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
