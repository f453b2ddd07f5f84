package dev.bottlenose.diagnosis;

import static java.util.Objects.requireNonNull;

import dev.bottlenose.evidence.Readings;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Predicate;

/**
 * The app's database connections, as mean numbers.
 *
 * @param held in use as far as PostgreSQL can tell: executing, waiting, or idle inside a transaction
 * @param waits by wait event, as {@code type/event}
 */
record Sessions(double connected, double held, Map<String, Double> waits) {

    static Optional<Sessions> of(Facts facts) {
        Double connected = facts.mean(Readings::sessions, Readings.Sessions::connected);
        Double working = facts.mean(Readings::sessions, sessions -> sessions.running() + sessions.inTransaction());
        if (connected == null || working == null) {
            return Optional.empty();
        }
        Map<String, Double> waits = new TreeMap<>();
        facts.windows().stream()
                .map(window -> window.readings().sessions())
                .filter(Objects::nonNull)
                .flatMap(sessions -> sessions.waits().keySet().stream())
                .distinct()
                .forEach(event -> waits.put(
                        event,
                        requireNonNull(facts.mean(
                                Readings::sessions, sessions -> sessions.waits().getOrDefault(event, 0.0)))));
        return Optional.of(new Sessions(connected, working + sum(waits, _ -> true), waits));
    }

    double waiting(Predicate<String> events) {
        return sum(waits, events);
    }

    private static double sum(Map<String, Double> waits, Predicate<String> events) {
        return waits.entrySet().stream()
                .filter(wait -> events.test(wait.getKey()))
                .mapToDouble(Map.Entry::getValue)
                .sum();
    }
}
