package dev.bottlenose.rig;

/** This machine cannot do what was asked. The message says what is missing and how to get it; the exit status is 3. */
public final class UnavailableException extends RuntimeException {
    public UnavailableException(String message) {
        super(message);
    }
}
