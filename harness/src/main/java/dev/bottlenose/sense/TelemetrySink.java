package dev.bottlenose.sense;

import com.google.common.util.concurrent.Uninterruptibles;
import com.google.protobuf.InvalidProtocolBufferException;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import dev.bottlenose.evidence.Exported;
import dev.bottlenose.rig.Ports;
import dev.bottlenose.rig.RunFailedException;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.zip.GZIPInputStream;
import org.jspecify.annotations.Nullable;

/** An OTLP endpoint over HTTP that only counts. It decodes nothing while load runs. */
public final class TelemetrySink implements AutoCloseable {
    /** Three of the bundled apps' export intervals for spans. */
    private static final Duration QUIET = Duration.ofMillis(300);

    /** An app that exports without end gets no more time than this. */
    private static final Duration LONGEST_FLUSH = Duration.ofSeconds(5);

    private static final int MAX_BODY_BYTES = 32 << 20;

    /** Beyond this the bodies are counted and dropped, whatever that costs. */
    private static final int MAX_HELD_BYTES = 64 << 20;

    private final HttpServer server;
    private final List<byte[]> traces = new ArrayList<>();
    private byte[] metrics = new byte[0];
    private long heldBytes;
    private long spans;
    private volatile long lastTraceNanos;

    public TelemetrySink() {
        try {
            server = HttpServer.create(
                    new InetSocketAddress(InetAddress.ofLiteral(Ports.LOOPBACK), Ports.free()), 0, "/", this::receive);
        } catch (IOException e) {
            throw new RunFailedException("Could not open the telemetry sink: " + e, e);
        }
        server.start();
    }

    public String url() {
        return "http://" + Ports.LOOPBACK + ":" + server.getAddress().getPort();
    }

    private void receive(HttpExchange exchange) throws IOException {
        try (exchange) {
            boolean zipped = "gzip".equals(exchange.getRequestHeaders().getFirst("Content-Encoding"));
            keep(
                    exchange.getRequestURI().getPath(),
                    (zipped ? new GZIPInputStream(exchange.getRequestBody()) : exchange.getRequestBody())
                            .readNBytes(MAX_BODY_BYTES));
            exchange.getResponseHeaders().add("Content-Type", "application/x-protobuf");
            exchange.sendResponseHeaders(200, -1);
        }
    }

    private synchronized void keep(String path, byte[] body) {
        if (path.equals("/v1/metrics")) {
            metrics = body;
        } else if (path.equals("/v1/traces")) {
            traces.add(body);
            heldBytes += body.length;
            lastTraceNanos = System.nanoTime();
            if (heldBytes > MAX_HELD_BYTES) {
                countSpans();
            }
        }
    }

    /** Waits for the spans that are on their way, and returns all that came since the last call. Null if it was not protobuf. */
    public @Nullable Exported flush() {
        long began = System.nanoTime();
        do {
            Uninterruptibles.sleepUninterruptibly(QUIET);
        } while (System.nanoTime() - lastTraceNanos < QUIET.toNanos()
                && System.nanoTime() - began < LONGEST_FLUSH.toNanos());
        return take();
    }

    private synchronized @Nullable Exported take() {
        countSpans();
        long counted = spans;
        spans = 0;
        try {
            return counted < 0
                    ? null
                    : new Exported(
                            counted,
                            io.opentelemetry.proto.metrics.v1.MetricsData.parseFrom(metrics)
                                    .getResourceMetricsList()
                                    .stream()
                                    .flatMap(resource -> resource.getScopeMetricsList().stream())
                                    .flatMap(scope -> scope.getMetricsList().stream())
                                    .map(metric -> metric.getName())
                                    .distinct()
                                    .sorted()
                                    .toList());
        } catch (InvalidProtocolBufferException e) {
            return null;
        }
    }

    private void countSpans() {
        try {
            for (byte[] body : traces) {
                spans += io.opentelemetry.proto.trace.v1.TracesData.parseFrom(body).getResourceSpansList().stream()
                        .flatMap(resource -> resource.getScopeSpansList().stream())
                        .mapToLong(scope -> scope.getSpansCount())
                        .sum();
            }
        } catch (InvalidProtocolBufferException e) {
            spans = Long.MIN_VALUE;
        }
        traces.clear();
        heldBytes = 0;
    }

    @Override
    public void close() {
        server.stop(0);
    }
}
