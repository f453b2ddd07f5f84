package dev.bottlenose.domain;

import java.sql.SQLException;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.hibernate.StaleStateException;

/** The status and the JSON body of every request that is not served. */
public record Refusal(int status, String reason) {
    public static final String BODY_REQUIRED = "the body must be one JSON object, and its values strings";
    public static final Refusal BAD_BODY = new Refusal(400, BODY_REQUIRED);

    public static final Refusal NO_SUCH_FRUIT = new Refusal(404, "no fruit has that name");
    public static final Refusal NO_SUCH_WEBHOOK = new Refusal(404, "no webhook has that id");
    private static final Refusal NAME_TAKEN = new Refusal(409, "a fruit with that name already exists");
    private static final Refusal NO_DATABASE = new Refusal(503, "the database is not available");

    /** An answer and not a fault, so it has no stack trace. */
    private static final class Thrown extends RuntimeException {
        private static final long serialVersionUID = 1L;

        private final int status;
        private final String reason;

        Thrown(int status, String reason) {
            super(reason, null, false, false);
            this.status = status;
            this.reason = reason;
        }
    }

    /** What to throw to have a request answered with this. */
    public RuntimeException exception() {
        return new Thrown(status, reason);
    }

    /** Sorts the messages, since Bean Validation reports them in no fixed order. */
    public static Refusal invalid(Stream<String> messages) {
        return new Refusal(400, messages.sorted().collect(Collectors.joining("; ")));
    }

    /** Words a status that the framework chose before it reached the app's code. */
    public static Refusal ofStatus(int status) {
        return switch (status) {
            case 404 -> new Refusal(status, "no such path");
            case 405 -> new Refusal(status, "this path does not take that method");
            case 406 -> new Refusal(status, "responses are application/json");
            case 415 -> new Refusal(400, "the body must be sent as application/json");
            default -> new Refusal(status, status < 500 ? "the request is malformed" : "the server failed");
        };
    }

    /** Looks through the framework's wrappers. Empty means that the failure is the app's own fault. */
    public static Optional<Refusal> causedBy(Throwable failure) {
        return Stream.iterate(failure, Objects::nonNull, Throwable::getCause)
                .flatMap(cause -> of(cause).stream())
                .findFirst();
    }

    private static Optional<Refusal> of(Throwable cause) {
        return switch (cause) {
            case Thrown thrown -> Optional.of(new Refusal(thrown.status, thrown.reason));
            // A stale row is one that was deleted between this request's SELECT and its UPDATE.
            case StaleStateException _ -> Optional.of(NO_SUCH_FRUIT);
            case SQLException sql when sql.getSQLState() != null -> ofSqlState(sql.getSQLState());
            default -> Optional.empty();
        };
    }

    private static Optional<Refusal> ofSqlState(String state) {
        // A unique violation, or the deadlock of two fruits that take each other's names.
        if (state.equals("23505") || state.equals("40P01")) {
            return Optional.of(NAME_TAKEN);
        }
        // A data exception, such as NUL in the name that was looked up.
        if (state.startsWith("22")) {
            return Optional.of(ofStatus(400));
        }
        // The connection broke, or the server is stopping or starting.
        return state.startsWith("08") || state.startsWith("57P") ? Optional.of(NO_DATABASE) : Optional.empty();
    }
}
