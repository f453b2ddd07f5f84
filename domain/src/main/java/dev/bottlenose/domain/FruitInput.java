package dev.bottlenose.domain;

import com.fasterxml.jackson.annotation.JsonIgnoreProperties;
import jakarta.validation.constraints.NotBlank;
import jakarta.validation.constraints.Pattern;
import jakarta.validation.constraints.Size;
import org.jspecify.annotations.Nullable;

/** The body of a POST or PUT. Other fields are ignored, so a client can send back what it was given. */
@JsonIgnoreProperties(ignoreUnknown = true)
public record FruitInput(
        @NotBlank(message = "name is required")
        @Size(max = COLUMN_WIDTH, message = "name is longer than {max} characters")
        @Pattern(regexp = PATH_SEGMENT, message = "name must be usable as one segment of a URL's path")
        String name,

        @Size(max = COLUMN_WIDTH, message = "description is longer than {max} characters")
        @Pattern(regexp = STORABLE_TEXT, message = "description contains NUL or half a surrogate pair")
        @Nullable
        String description) {

    private static final int COLUMN_WIDTH = 255;

    /** Servers treat slashes, semicolons and dot segments specially, which would leave a fruit out of reach. */
    private static final String PATH_SEGMENT = "(?!\\.\\.?$)[^/\\\\;\\p{Cc}\\p{Cs}]*";

    /** PostgreSQL's text holds no NUL, and UTF-8 no lone surrogate. */
    static final String STORABLE_TEXT = "[^\\x00\\p{Cs}]*";
}
