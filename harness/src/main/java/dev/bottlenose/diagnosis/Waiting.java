package dev.bottlenose.diagnosis;

import static dev.bottlenose.diagnosis.Words.micros;
import static dev.bottlenose.diagnosis.Words.percent;
import static dev.bottlenose.diagnosis.Words.say;
import static java.util.Objects.requireNonNullElse;

import dev.bottlenose.evidence.Role;
import dev.bottlenose.result.Component;
import dev.bottlenose.result.Resource;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Nothing is near its limit, so throughput is connections over latency. If work that we can see fills the latency,
 * there are too few connections. If not, requests sit inside the app.
 */
final class Waiting implements Rule {
    /** Waking an idle CPU, which no scheduler counter records. This is generous even for a virtual machine. */
    private static final double WAKE_UP_MICROS = 100;

    @Override
    public Optional<Finding> apply(Facts facts) {
        List<Capacity> capacities = Capacities.of(facts);
        if (facts.cores(Role.APP) == null
                || capacities.isEmpty()
                || capacities.getFirst().bound().utilisation() >= Capacities.NEARLY_FULL) {
            return Optional.empty();
        }
        int connections = facts.conditions().connections();
        double latency = 1e6 * connections / facts.throughput();
        double seen = Math.min(latency, 1e6 * visiblyAtWork(facts) / facts.throughput());
        double wakeUps = WAKE_UP_MICROS * 2 * (1 + RoundTrips.perRequest(facts));
        List<String> evidence = List.of(
                say(
                        "A connection completes a request every %s. Running, queueing for a CPU, the database and the path account for %s of that.",
                        micros(latency), micros(seen)),
                capacities.getFirst().describe());
        if (seen + wakeUps >= latency / 2) {
            return Optional.of(new Finding(
                    Component.LOAD,
                    Resource.CONCURRENCY,
                    connections + (connections == 1 ? " connection is" : " connections are") + " too few",
                    evidence,
                    "Raise --connections to " + 4 * connections + " or more."));
        }
        return Optional.of(
                new Finding(
                        Component.APP,
                        Resource.WAIT,
                        "requests wait inside it for " + percent(1 - seen / latency) + " of their time",
                        evidence,
                        "Look for a lock, a sleep, a small worker pool or a call to another service. A thread dump under load (jcmd PID Thread.print) shows where they stand."));
    }

    /** The mean number of requests on a CPU, queueing for one, waiting inside the database or on the path. */
    private static double visiblyAtWork(Facts facts) {
        double runnable = Stream.of(Role.values())
                .map(role -> facts.rate(
                        role, usage -> usage.cpuSeconds() + requireNonNullElse(usage.runQueueSeconds(), 0.0)))
                .filter(Objects::nonNull)
                .mapToDouble(Double::doubleValue)
                .sum();
        return runnable
                + Sessions.of(facts)
                        .map(sessions -> sessions.waiting(_ -> true))
                        .orElse(0.0)
                + RoundTrips.inFlight(facts);
    }
}
