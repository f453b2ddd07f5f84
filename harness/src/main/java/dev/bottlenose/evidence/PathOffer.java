package dev.bottlenose.evidence;

import com.fasterxml.jackson.annotation.JsonValue;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * A network path, as this machine and user have it.
 *
 * @param unavailable why it cannot be made; null if it can
 * @param howTo how to get it in podman, Docker or Kubernetes; empty if none has it
 */
public record PathOffer(String name, Kind kind, @Nullable String unavailable, String howTo) implements Entry {
    /** What carries the packets. */
    public enum Kind {
        NONE,
        USER_SPACE,
        KERNEL,
        OVERLAY,
        EBPF;

        public boolean isInKernel() {
            return this != NONE && this != USER_SPACE;
        }

        @JsonValue
        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT).replace('_', '-');
        }
    }
}
