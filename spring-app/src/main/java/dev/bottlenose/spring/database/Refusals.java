package dev.bottlenose.spring.database;

import dev.bottlenose.domain.Refusal;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.aot.hint.annotation.RegisterReflectionForBinding;
import org.springframework.http.MediaType;
import org.springframework.http.ResponseEntity;
import org.springframework.http.converter.HttpMessageNotReadableException;
import org.springframework.validation.ObjectError;
import org.springframework.web.ErrorResponse;
import org.springframework.web.bind.MethodArgumentNotValidException;
import org.springframework.web.bind.annotation.ExceptionHandler;
import org.springframework.web.bind.annotation.RestControllerAdvice;
import org.springframework.web.context.request.async.AsyncRequestNotUsableException;

/** Answers every failure with a {@link Refusal}. */
@RestControllerAdvice
@RegisterReflectionForBinding(Refusal.class)
class Refusals {
    private static final Logger LOG = LoggerFactory.getLogger(Refusals.class);

    @ExceptionHandler
    ResponseEntity<Refusal> invalid(MethodArgumentNotValidException failure) {
        return respond(Refusal.invalid(failure.getAllErrors().stream().map(ObjectError::getDefaultMessage)));
    }

    @ExceptionHandler(HttpMessageNotReadableException.class)
    ResponseEntity<Refusal> unreadable() {
        return respond(Refusal.BAD_BODY);
    }

    /** The client hung up, as a load generator does at the end of a run. There is nobody to answer. */
    @ExceptionHandler(AsyncRequestNotUsableException.class)
    void abandoned() {}

    @ExceptionHandler
    ResponseEntity<Refusal> failed(Exception failure) {
        if (failure instanceof ErrorResponse rejected) {
            return respond(Refusal.ofStatus(rejected.getStatusCode().value()));
        }
        return respond(Refusal.causedBy(failure).orElseGet(() -> {
            LOG.error("A request failed", failure);
            return Refusal.ofStatus(500);
        }));
    }

    private static ResponseEntity<Refusal> respond(Refusal refusal) {
        return ResponseEntity.status(refusal.status())
                .contentType(MediaType.APPLICATION_JSON)
                .body(refusal);
    }
}
