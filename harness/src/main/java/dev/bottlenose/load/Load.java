package dev.bottlenose.load;

import dev.bottlenose.scenario.BadInputException;
import dev.bottlenose.scenario.Workload;
import java.net.URI;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/**
 * One window of load.
 *
 * @param target scheme, host and port; the paths come from the workload
 * @param rate requests (not flows) per second in an open loop; null for a closed loop
 * @param leadIn untimed load before the timed stretch
 * @param timeout how long a request may stay unanswered, and how long the drain may take
 * @param seed decides the order in which flows are picked
 */
public record Load(
        URI target,
        Workload workload,
        int connections,
        @Nullable Double rate,
        Duration leadIn,
        Duration duration,
        Duration timeout,
        long seed) {

    /** One address has no more ports than this to connect from. */
    private static final int MAX_CONNECTIONS = 65_535;

    private static final double MIN_RATE = 0.001;
    private static final double MAX_RATE = 100e6;
    private static final Duration MAX_TIME = Duration.ofDays(30);

    public Load {
        Origin.of(target);
        if (connections < 1 || connections > MAX_CONNECTIONS) {
            throw new BadInputException("connections must be from 1 to " + MAX_CONNECTIONS + ", not " + connections);
        }
        if (rate != null && !(rate >= MIN_RATE && rate <= MAX_RATE)) {
            throw new BadInputException("the rate must be from 0.001 to 100M requests a second, not " + rate);
        }
        requireWithin("lead-in", leadIn, 0);
        requireWithin("duration", duration, 1);
        requireWithin("timeout", timeout, 1);
    }

    /** Opening thousands of connections at once takes a server longer than answering a request does. */
    public Duration openingTimeout() {
        return timeout.plusMillis(2L * connections);
    }

    private static void requireWithin(String name, Duration time, int minMillis) {
        if (time.compareTo(Duration.ofMillis(minMillis)) < 0 || time.compareTo(MAX_TIME) > 0) {
            throw new BadInputException("the " + name + " must be from " + minMillis + " ms to 30 days");
        }
    }
}
