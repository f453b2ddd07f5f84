package dev.bottlenose.evidence;

import tools.jackson.core.StreamReadConstraints;
import tools.jackson.core.json.JsonFactory;
import tools.jackson.databind.DeserializationFeature;
import tools.jackson.databind.MapperFeature;
import tools.jackson.databind.json.JsonMapper;

/** The JSON dialect of every file and pipe that the harness writes. */
public final class Json {
    private static final int MAX_DEPTH = 100;

    /** Writes a record's components and nothing else, so that records are free to have derived accessors. */
    public static final JsonMapper MAPPER = reading(Long.MAX_VALUE);

    private Json() {}

    /** The same, for a file that may be made to fill the heap. */
    static JsonMapper reading(long mostTokens) {
        return JsonMapper.builder(JsonFactory.builder()
                        .streamReadConstraints(StreamReadConstraints.builder()
                                .maxNestingDepth(MAX_DEPTH)
                                .maxTokenCount(mostTokens)
                                .build())
                        .build())
                .enable(MapperFeature.INFER_RECORD_GETTERS_FROM_COMPONENTS_ONLY)
                .disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES)
                .build();
    }
}
