package dev.bottlenose.scenario;

/** The user asked for something that makes no sense. The message names the cause; the exit status is 2. */
public final class BadInputException extends RuntimeException {
    public BadInputException(String message) {
        super(message);
    }
}
