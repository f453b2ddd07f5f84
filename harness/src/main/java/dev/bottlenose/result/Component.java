package dev.bottlenose.result;

import com.fasterxml.jackson.annotation.JsonValue;
import dev.bottlenose.evidence.Role;
import java.util.Locale;

/** What can limit a cell. */
public enum Component {
    APP,
    DATABASE,
    FORWARDER,
    NETWORK,
    LOAD,
    MACHINE,
    UNKNOWN;

    public static Component of(Role role) {
        return valueOf(role.name());
    }

    @JsonValue
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
