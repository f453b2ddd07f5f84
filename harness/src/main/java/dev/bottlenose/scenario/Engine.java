package dev.bottlenose.scenario;

import com.fasterxml.jackson.annotation.JsonValue;
import java.util.Locale;

/** What runs PostgreSQL. */
public enum Engine {
    /** Podman or Docker if one answers, otherwise embedded. */
    AUTO,
    /** A plain process, from the binaries that ship with the harness. */
    EMBEDDED,
    PODMAN,
    DOCKER;

    @JsonValue
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
