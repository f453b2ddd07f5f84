package dev.bottlenose.load;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.bottlenose.scenario.Request;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A step as HTTP/1.1 bytes, which are made only once where the step is constant. */
final class Wire {
    /** Some servers answer 411 to these unless they state a length, even of nothing. */
    private static final Set<String> EXPECT_BODY = Set.of("POST", "PUT", "PATCH");

    private final Step step;
    private final String host;
    private final boolean head;
    private final byte @Nullable [] constant;

    Wire(Step step, Origin origin) {
        this.step = step;
        host = Step.header(step.request(), "Host") == null ? "Host: " + origin.authority() + "\r\n" : "";
        head = step.request().method().equals("HEAD");
        constant = step.isConstant() ? encode(step.fill(Map.of())) : null;
    }

    Step step() {
        return step;
    }

    boolean isHead() {
        return head;
    }

    boolean isConstant() {
        return constant != null;
    }

    byte[] bytes(Map<String, String> variables) {
        return constant != null ? constant : encode(step.fill(variables));
    }

    private byte[] encode(Request request) {
        StringBuilder text = new StringBuilder(256);
        text.append(request.method()).append(' ').append(request.path()).append(" HTTP/1.1\r\n");
        text.append(host);
        request.headers()
                .forEach((name, value) ->
                        text.append(name).append(": ").append(value).append("\r\n"));
        String body = request.body() == null ? "" : request.body();
        if (request.body() != null || EXPECT_BODY.contains(request.method())) {
            text.append("Content-Length: ").append(body.getBytes(UTF_8).length).append("\r\n");
        }
        return text.append("\r\n").append(body).toString().getBytes(UTF_8);
    }
}
