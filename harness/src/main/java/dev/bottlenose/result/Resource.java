package dev.bottlenose.result;

import com.fasterxml.jackson.annotation.JsonValue;
import java.util.Locale;

/** What a component ran out of. */
public enum Resource {
    CPU,
    THREAD,
    QUOTA,
    GC,
    POOL,
    WAIT,
    LOCK,
    DISK,
    DELAY,
    CONCURRENCY,
    RATE,
    MEMORY;

    @JsonValue
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
