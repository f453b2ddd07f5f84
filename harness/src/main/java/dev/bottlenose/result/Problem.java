package dev.bottlenose.result;

import com.fasterxml.jackson.annotation.JsonValue;
import java.util.Locale;

/** A reason not to trust a cell. The detail gives the observation, its likely cause and the remedy. */
public record Problem(Kind kind, String detail) {
    /** The kinds of problem. */
    public enum Kind {
        ERRORS,
        NOT_WARM,
        DRIFT,
        UNEQUAL_WORK,
        SWAP,
        THERMAL,
        PORTS_EXHAUSTED;

        @JsonValue
        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT).replace('_', '-');
        }
    }
}
