package dev.bottlenose.quarkus.database;

import com.fasterxml.jackson.core.JacksonException;
import com.fasterxml.jackson.databind.exc.MismatchedInputException;
import dev.bottlenose.domain.Refusal;
import io.quarkus.logging.Log;
import io.quarkus.runtime.annotations.RegisterForReflection;
import jakarta.validation.ConstraintViolation;
import jakarta.validation.ConstraintViolationException;
import jakarta.ws.rs.WebApplicationException;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;
import java.io.CharConversionException;
import org.jboss.resteasy.reactive.server.ServerExceptionMapper;

/** Answers every failure with a {@link Refusal}. */
@RegisterForReflection(targets = Refusal.class)
class Refusals {

    @ServerExceptionMapper
    Response invalid(ConstraintViolationException failure) {
        return respond(
                Refusal.invalid(failure.getConstraintViolations().stream().map(ConstraintViolation::getMessage)));
    }

    /** Names the mismatch as well, because Quarkus has a mapper of its own for it and the closest type wins. */
    @ServerExceptionMapper({JacksonException.class, MismatchedInputException.class, CharConversionException.class})
    Response unreadable() {
        return respond(Refusal.BAD_BODY);
    }

    @ServerExceptionMapper
    Response rejected(WebApplicationException failure) {
        return failure.getCause() instanceof JacksonException
                ? unreadable()
                : respond(Refusal.ofStatus(failure.getResponse().getStatus()));
    }

    @ServerExceptionMapper
    Response failed(Exception failure) {
        return respond(Refusal.causedBy(failure).orElseGet(() -> {
            Log.error("A request failed", failure);
            return Refusal.ofStatus(500);
        }));
    }

    private static Response respond(Refusal refusal) {
        return Response.status(refusal.status())
                .type(MediaType.APPLICATION_JSON_TYPE)
                .entity(refusal)
                .build();
    }
}
