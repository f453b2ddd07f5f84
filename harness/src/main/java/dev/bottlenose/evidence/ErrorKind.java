package dev.bottlenose.evidence;

import com.fasterxml.jackson.annotation.JsonValue;
import java.util.Locale;

/** The ways in which a request can fail. */
public enum ErrorKind {
    /** The response had a status that the request does not accept. */
    STATUS,
    CONNECT,
    /** No local port was free for a new connection. */
    NO_PORT,
    TIMEOUT,
    /** The connection was closed or reset before the response was whole. */
    CLOSED,
    /** The response was not HTTP, or passed a size limit. */
    PROTOCOL,
    /** The response lacked a value that a later step needs. */
    CAPTURE;

    @JsonValue
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
