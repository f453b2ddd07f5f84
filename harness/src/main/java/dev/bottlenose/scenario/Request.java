package dev.bottlenose.scenario;

import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * One HTTP request. Its path, header values and body may hold {@code ${unique}}, a run of digits that is new for each
 * pass through a {@link Flow}, and {@code ${name}} for what an earlier step of the flow captured.
 *
 * @param status the status that counts as success; null accepts any 2xx
 * @param capture variable names, each with the JSON Pointer of its value in this request's response
 */
public record Request(
        String method,
        String path,
        Map<String, String> headers,
        @Nullable String body,
        @Nullable Integer status,
        Map<String, String> capture) {

    public static Request get(String path) {
        return new Request("GET", path, Map.of(), null, null, Map.of());
    }

    public boolean accepts(int actualStatus) {
        return status == null ? actualStatus / 100 == 2 : actualStatus == status;
    }
}
