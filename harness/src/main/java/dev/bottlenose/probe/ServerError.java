package dev.bottlenose.probe;

import java.io.IOException;
import java.util.Objects;
import org.postgresql.util.ServerErrorMessage;

/** PostgreSQL answered with an error. */
final class ServerError extends IOException {
    static final String READ_ONLY_TRANSACTION = "25006";
    static final String SYNTAX_ERROR = "42601";
    static final String INDETERMINATE_TYPE = "42P18";

    private static final long serialVersionUID = 1L;

    private final String state;

    ServerError(ServerErrorMessage error) {
        super(describe(error));
        state = Objects.toString(error.getSQLState());
    }

    boolean is(String sqlState) {
        return state.equals(sqlState);
    }

    /** A data exception quotes the value, which may have come from a request's headers. */
    private static String describe(ServerErrorMessage error) {
        String state = Objects.toString(error.getSQLState());
        return (state.startsWith("22") ? "a value was rejected" : error.getMessage()) + " (SQLSTATE " + state + ")";
    }
}
