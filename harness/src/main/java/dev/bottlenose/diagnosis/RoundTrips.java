package dev.bottlenose.diagnosis;

import static dev.bottlenose.diagnosis.Words.micros;
import static dev.bottlenose.diagnosis.Words.say;
import static java.util.Objects.requireNonNullElse;

import dev.bottlenose.evidence.Window;
import dev.bottlenose.result.Component;
import dev.bottlenose.result.Resource;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

/** Little's law on the path: most of the connections that could be working are waiting for packets in flight. */
final class RoundTrips implements Rule {
    /** Below this, a round trip is two wake-ups on loopback and no property of the path. */
    private static final double LOOPBACK_MICROS = 200;

    @Override
    public Optional<Finding> apply(Facts facts) {
        double roundTrip = roundTripMicros(facts);
        double usable = Math.min(
                facts.conditions().connections(),
                Sessions.of(facts)
                        .filter(_ -> !facts.isPathBeforeApp())
                        .map(Sessions::connected)
                        .orElse(Double.POSITIVE_INFINITY));
        if (roundTrip < LOOPBACK_MICROS || inFlight(facts) == 0 || inFlight(facts) < usable / 2) {
            return Optional.empty();
        }
        return Optional.of(finding(facts)
                .with(List.of(say(
                        "Of %.0f connections that could be working, %.1f are waiting on the path at any time.",
                        usable, inFlight(facts)))));
    }

    static Finding finding(Facts facts) {
        return new Finding(
                Component.NETWORK,
                Resource.DELAY,
                "round trips of " + micros(roundTripMicros(facts)),
                List.of(say(
                        "A request makes %.1f round trips to the %s, and one takes %s when idle.",
                        perRequest(facts),
                        facts.isPathBeforeApp() ? "app" : "database",
                        micros(roundTripMicros(facts)))),
                Fixes.delay(facts));
    }

    /** The mean number of requests that are waiting on the path. */
    static double inFlight(Facts facts) {
        return facts.throughput() * perRequest(facts) * roundTripMicros(facts) / 1e6;
    }

    /** Drivers send BEGIN along with the first statement, so of each pair only COMMIT makes a trip of its own. */
    static double perRequest(Facts facts) {
        return facts.isPathBeforeApp()
                ? 1
                : requireNonNullElse(
                        facts.perRequest(sql -> sql.statements() + sql.transactionStatements() / 2.0), 0.0);
    }

    /** The fastest that was seen: a slower reading met a busy CPU, not a longer path. */
    private static double roundTripMicros(Facts facts) {
        return facts.windows().stream()
                .map(Window::roundTripMicros)
                .filter(Objects::nonNull)
                .min(Comparator.naturalOrder())
                .orElse((double) facts.conditions().route().delayMicros());
    }
}
