package dev.bottlenose.domain;

/** An answer and not a fault, so it has no stack trace. */
public final class NoSuchFruitException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    public NoSuchFruitException() {
        super(null, null, false, false);
    }
}
