package dev.bottlenose.rig;

import org.jspecify.annotations.Nullable;

/** This machine cannot do what was asked. The message says what is missing and how to get it; the exit status is 3. */
public final class UnavailableException extends RuntimeException {
    public UnavailableException(@Nullable String message) {
        super(message);
    }
}
