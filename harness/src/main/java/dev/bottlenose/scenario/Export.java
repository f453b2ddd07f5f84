package dev.bottlenose.scenario;

import org.jspecify.annotations.Nullable;

/**
 * Where the apps' telemetry goes.
 *
 * @param otlp the user's endpoint; null for the harness's own sink
 * @param sampling the share of requests that are traced
 */
public record Export(@Nullable String otlp, double sampling) {
    static Export read(Settings settings) {
        return new Export(
                settings.find(Option.OTLP).map(Export::url).orElse(null),
                Quantities.share(settings.get(Option.SAMPLING)));
    }

    private static String url(Value url) {
        if (!url.text().matches("https?://[^\\s/?#]+(/[^\\s?#]*)?")) {
            throw url.error("expected the URL of OTLP over HTTP, such as http://127.0.0.1:4318.");
        }
        return url.text().replaceFirst("/$", "");
    }
}
