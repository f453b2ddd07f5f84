package dev.bottlenose.evidence;

import com.fasterxml.jackson.annotation.JsonValue;
import java.util.Locale;

/** The part that a group of processes plays in a benchmark. */
public enum Role {
    APP,
    DATABASE,
    FORWARDER,
    LOAD;

    @JsonValue
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
