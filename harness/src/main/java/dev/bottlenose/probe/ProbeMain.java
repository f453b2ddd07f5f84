package dev.bottlenose.probe;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.bottlenose.evidence.Json;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/** The probe's process. Each line of its input is an order, and each line of its output the answer. */
final class ProbeMain {
    record Order(Login login, Transcript transcript, int connections, Duration duration) {}

    /** One of the two is null. */
    record Answer(@Nullable Double throughput, @Nullable String failure) {}

    private ProbeMain() {}

    public static void main(String[] args) throws IOException, InterruptedException {
        var orders = new BufferedReader(new InputStreamReader(System.in, UTF_8));
        var answers = new PrintStream(System.out, true, UTF_8);
        for (String line = orders.readLine(); line != null; line = orders.readLine()) {
            answers.println(Json.MAPPER.writeValueAsString(carryOut(Json.MAPPER.readValue(line, Order.class))));
        }
    }

    private static Answer carryOut(Order order) throws InterruptedException {
        try {
            return new Answer(
                    Replay.measure(order.login(), order.transcript(), order.connections(), order.duration()), null);
        } catch (IOException e) {
            return new Answer(null, e.getMessage());
        }
    }
}
