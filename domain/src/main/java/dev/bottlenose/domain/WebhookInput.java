package dev.bottlenose.domain;

import com.fasterxml.jackson.annotation.JsonIgnoreProperties;
import jakarta.validation.constraints.NotBlank;
import jakarta.validation.constraints.Pattern;
import jakarta.validation.constraints.Size;
import org.jspecify.annotations.Nullable;

/** The body of a POST. Other fields are ignored. */
@JsonIgnoreProperties(ignoreUnknown = true)
public record WebhookInput(
        @NotBlank(message = "source is required")
        @Size(max = 255, message = "source is longer than {max} characters")
        @Pattern(regexp = FruitInput.STORABLE_TEXT, message = "source contains NUL or half a surrogate pair")
        String source,

        @NotBlank(message = "eventType is required")
        @Size(max = 100, message = "eventType is longer than {max} characters")
        @Pattern(regexp = FruitInput.STORABLE_TEXT, message = "eventType contains NUL or half a surrogate pair")
        String eventType,

        @Size(max = 1_000_000, message = "payload is longer than {max} characters")
        @Pattern(regexp = FruitInput.STORABLE_TEXT, message = "payload contains NUL or half a surrogate pair")
        @Nullable
        String payload) {}
