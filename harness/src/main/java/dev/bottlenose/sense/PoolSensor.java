package dev.bottlenose.sense;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.bottlenose.evidence.Readings.Pool;
import java.io.IOException;
import java.io.InputStream;
import java.net.HttpURLConnection;
import java.net.Proxy;
import java.net.URI;
import org.jspecify.annotations.Nullable;

/** Scrapes the app's Prometheus endpoint for its connection pool. */
final class PoolSensor {
    /** A later answer would miss its window anyway. */
    private static final int TIMEOUT_MILLIS = 2000;
    /** A framework's whole page is some tens of kilobytes. */
    private static final int MAX_PAGE_BYTES = 4 << 20;

    private final Gauge<byte[]> pages;

    PoolSensor(Window window, URI metrics) {
        pages = window.gauge(() -> scrape(metrics));
    }

    /** Unlike HttpClient, this works on the calling thread, where its cost is counted. */
    private static byte[] scrape(URI metrics) throws IOException {
        HttpURLConnection request = (HttpURLConnection) metrics.toURL().openConnection(Proxy.NO_PROXY);
        request.setInstanceFollowRedirects(false);
        request.setConnectTimeout(TIMEOUT_MILLIS);
        request.setReadTimeout(TIMEOUT_MILLIS);
        request.setRequestProperty("Accept", "text/plain");
        try (InputStream page = request.getInputStream()) {
            return page.readNBytes(MAX_PAGE_BYTES);
        }
    }

    @Nullable
    Pool read() {
        return PoolMetrics.busiest(pages.samples().stream()
                        .map(page -> new Gauge.Sample<>(page.nanos(), new String(page.value(), UTF_8)))
                        .toList())
                .orElse(null);
    }
}
