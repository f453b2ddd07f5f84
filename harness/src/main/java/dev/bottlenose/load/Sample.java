package dev.bottlenose.load;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.Throwables;
import dev.bottlenose.rig.RunFailedException;
import dev.bottlenose.scenario.Flow;
import dev.bottlenose.scenario.Request;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse;
import java.net.http.HttpResponse.BodyHandlers;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;

/** A request as it was sent, with its variables filled, and the answer to it. */
public record Sample(Request request, int status, String body) {
    /** A cold JVM on a shared core can take many seconds over its first request. */
    private static final Duration PATIENCE = Duration.ofSeconds(30);

    private static final int MAX_BODY_BYTES = 16 << 20;

    /** The JDK's client refuses to send these. */
    private static final Set<String> RESTRICTED = Set.of("connection", "expect", "host", "upgrade");

    /**
     * One pass through a flow, from this process. A status that a step does not accept ends the flow, and is the last
     * sample.
     *
     * @throws RunFailedException if an answer does not come, passes 16 MiB or lacks a value to capture
     */
    public static List<Sample> of(URI target, Flow flow, String unique) {
        return of(target, flow, unique, PATIENCE);
    }

    /** The same, waiting at most {@code timeout} for each answer. */
    public static List<Sample> of(URI target, Flow flow, String unique, Duration timeout) {
        List<Step> steps = Script.steps(flow);
        Map<String, String> variables = new HashMap<>(Map.of(Step.UNIQUE, unique));
        List<Sample> samples = new ArrayList<>();
        HttpClient client = HttpClient.newBuilder()
                .version(HttpClient.Version.HTTP_1_1)
                .proxy(HttpClient.Builder.NO_PROXY)
                .build();
        try {
            for (Step step : steps) {
                Request request = step.fill(variables);
                HttpResponse<byte[]> response = send(client, toHttp(target, request), step, timeout);
                samples.add(new Sample(request, response.statusCode(), new String(response.body(), UTF_8)));
                if (!request.accepts(response.statusCode())) {
                    break;
                }
                String lack = step.capture(response.body(), variables);
                if (lack != null) {
                    throw new RunFailedException(step + " " + lack);
                }
            }
            return samples;
        } finally {
            // close() would wait for a response that never ends.
            client.shutdownNow();
        }
    }

    private static HttpRequest toHttp(URI target, Request request) {
        HttpRequest.Builder http = HttpRequest.newBuilder(URI.create(
                        target.getScheme() + "://" + Origin.of(target).authority() + request.path()))
                .method(
                        request.method(),
                        request.body() == null ? BodyPublishers.noBody() : BodyPublishers.ofString(request.body()));
        request.headers().forEach((name, value) -> {
            if (!RESTRICTED.contains(name.toLowerCase(Locale.ROOT))) {
                http.header(name, value);
            }
        });
        return http.build();
    }

    private static HttpResponse<byte[]> send(HttpClient client, HttpRequest request, Step step, Duration timeout) {
        try {
            return client.sendAsync(request, BodyHandlers.limiting(BodyHandlers.ofByteArray(), MAX_BODY_BYTES))
                    .get(timeout.toMillis(), TimeUnit.MILLISECONDS);
        } catch (ExecutionException e) {
            throw new RunFailedException(step + " failed: " + Throwables.getRootCause(e), e);
        } catch (TimeoutException e) {
            throw new RunFailedException(step + " was not answered within " + timeout.toSeconds() + " s", e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new RunFailedException("interrupted while waiting for " + step, e);
        }
    }
}
