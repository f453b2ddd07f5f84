package dev.bottlenose.gatling;

import dev.bottlenose.load.Step;
import dev.bottlenose.scenario.Request;
import io.gatling.http.response.Response;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;

/** One virtual user's place in its flow. It lives in the user's session, and only that user's thread touches it. */
final class Walker {
    /** A user that waits for a distant send still notices the drain this soon. */
    private static final long MAX_NAP_MILLIS = 50;

    private final Pass pass;
    private final Map<String, String> variables = new HashMap<>();
    private Request request = Request.get("/");
    private long freeNanos;
    private long intendedNanos;
    private boolean connected;
    private boolean reusable;

    Walker(Pass pass) {
        this.pass = pass;
    }

    void claimSend() {
        freeNanos = System.nanoTime();
        intendedNanos = pass.nextDueNanos();
    }

    /** Gatling pauses in whole milliseconds. Rounding down keeps its coarse timer out of the latency. */
    Duration nap() {
        long millis = pass.isDraining() ? 0 : (intendedNanos - System.nanoTime()) / 1_000_000;
        return Duration.ofMillis(Math.clamp(millis, 0, MAX_NAP_MILLIS));
    }

    void beginFlow() {
        variables.clear();
        variables.put(Step.UNIQUE, pass.nextUnique());
    }

    void prepare(Step step) {
        long now = System.nanoTime();
        if (intendedNanos - now > 0) {
            intendedNanos = now;
        }
        pass.lagged(now, Math.min(now - intendedNanos, now - freeNanos));
        request = step.fill(variables);
        reusable = connected;
        connected = false;
    }

    Request request() {
        return request;
    }

    /**
     * Gatling counts neither bytes nor connections, so both come from the responses: the body and headers as parsed,
     * and a new connection for the first response and for each that follows a close or a missing response.
     */
    void received(Response response) {
        if (!reusable) {
            pass.opened();
        }
        connected = !response.headers().containsValue("connection", "close", true);
        long bytes = (long) "HTTP/1.1 \r\n\r\n".length()
                + response.status().toString().length()
                + response.body().length();
        for (var headers = response.headers().iteratorCharSequence(); headers.hasNext(); ) {
            var header = headers.next();
            bytes += (long) header.getKey().length() + header.getValue().length() + ": \r\n".length();
        }
        pass.read(bytes);
    }

    /** Throws, as Gatling's checks do, if the body lacks what the step captures. */
    byte[] capture(Step step, byte[] body) {
        String lack = step.capture(body, variables);
        if (lack != null) {
            throw new IllegalStateException(lack);
        }
        return body;
    }

    void succeeded() {
        pass.succeeded(intendedNanos);
    }
}
