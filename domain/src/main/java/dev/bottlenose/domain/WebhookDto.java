package dev.bottlenose.domain;

import com.fasterxml.jackson.annotation.JsonInclude;
import org.jspecify.annotations.Nullable;

/** A webhook as the API returns it. */
@JsonInclude(JsonInclude.Include.NON_EMPTY)
public record WebhookDto(
        long id, String source, String eventType, @Nullable String payload, String receivedAt, String processingMode) {}
