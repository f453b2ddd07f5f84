package dev.bottlenose.rig;

/** Something that the run depends on failed or died. The message gives the cause and the end of the relevant log. */
public final class RunFailedException extends RuntimeException {
    public RunFailedException(String message) {
        super(message);
    }

    public RunFailedException(String message, Throwable cause) {
        super(message, cause);
    }
}
