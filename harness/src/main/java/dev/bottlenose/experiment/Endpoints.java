package dev.bottlenose.experiment;

import static java.util.Objects.requireNonNullElse;

import dev.bottlenose.evidence.Json;
import dev.bottlenose.load.Sample;
import dev.bottlenose.rig.RunFailedException;
import dev.bottlenose.scenario.App;
import dev.bottlenose.scenario.Flow;
import dev.bottlenose.scenario.Request;
import java.net.URI;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;

/** What an app says of itself over HTTP: its health, its heap and its metrics. */
record Endpoints(App app, URI origin) {
    private static final Duration ANSWER = Duration.ofSeconds(5);

    /** Why the app does not count as ready. Without a path that says so, any answer shows that it is there. */
    Optional<String> trouble() {
        String path = requireNonNullElse(app.ready(), "/");
        try {
            int status = get(path).status();
            return status / 100 == 2 || app.ready() == null
                    ? Optional.empty()
                    : Optional.of("GET " + path + " answered " + status);
        } catch (RunFailedException e) {
            return Optional.of("on " + origin.getAuthority() + ", " + e.getMessage());
        }
    }

    @Nullable
    Long heapBytes() {
        if (app.info() == null) {
            return null;
        }
        try {
            JsonNode heap = Json.MAPPER.readTree(get(app.info()).body()).path("heapUsedBytes");
            return heap.isNumber() ? heap.longValue() : null;
        } catch (JacksonException | RunFailedException e) {
            return null;
        }
    }

    @Nullable
    URI metrics() {
        return app.metrics() == null ? null : URI.create(origin + app.metrics());
    }

    private Sample get(String path) {
        return Sample.of(origin, new Flow(1, List.of(Request.get(path))), "0", ANSWER)
                .getFirst();
    }
}
