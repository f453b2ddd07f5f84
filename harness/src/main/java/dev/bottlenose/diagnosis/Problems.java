package dev.bottlenose.diagnosis;

import static dev.bottlenose.diagnosis.Words.say;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import dev.bottlenose.evidence.Conditions;
import dev.bottlenose.evidence.Entry;
import dev.bottlenose.evidence.ErrorKind;
import dev.bottlenose.evidence.Readings;
import dev.bottlenose.evidence.Sql;
import dev.bottlenose.result.Problem;
import dev.bottlenose.result.Problem.Kind;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/** Finds the reasons not to trust a cell. */
final class Problems {
    /** A megabyte a second. A few stray pages move on any desktop. */
    private static final double SWAPPED_PAGES_PER_SECOND = 256;

    /** Counts are exact but for what apps do in the background, such as a pool's keep-alive queries. */
    private static final double SQL_TOLERANCE = 0.05;

    private Problems() {}

    static List<Problem> of(Measured measured, int cell) {
        Facts facts = measured.facts(cell);
        if (facts.windows().isEmpty()) {
            return List.of();
        }
        Map<Kind, Optional<String>> found = new EnumMap<>(Map.of(Kind.SWAP, swap(facts), Kind.THERMAL, thermal(facts)));
        found.putAll(
                facts.isWatched()
                        ? Map.of(Kind.NOT_WARM, Warmth.backlog(facts))
                        : Map.of(
                                Kind.ERRORS, errors(facts),
                                Kind.NOT_WARM, Warmth.doubt(measured, cell),
                                Kind.DRIFT, Drift.in(measured, cell),
                                Kind.UNEQUAL_WORK, unequalWork(measured, cell),
                                Kind.PORTS_EXHAUSTED, ports(facts)));
        return found.entrySet().stream()
                .flatMap(kind -> kind.getValue().map(detail -> new Problem(kind.getKey(), detail)).stream())
                .toList();
    }

    static Map<ErrorKind, Long> errorCounts(Facts facts) {
        Map<ErrorKind, Long> counts = new EnumMap<>(ErrorKind.class);
        facts.windows()
                .forEach(window ->
                        window.traffic().errors().forEach((kind, count) -> counts.merge(kind, count, Long::sum)));
        counts.values().removeIf(count -> count == 0);
        return counts;
    }

    private static Optional<String> errors(Facts facts) {
        Map<ErrorKind, Long> counts = errorCounts(facts);
        if (counts.isEmpty()) {
            return Optional.empty();
        }
        String kinds = counts.entrySet().stream()
                .map(count -> say("%,d %s", count.getValue(), count.getKey()))
                .collect(joining(", "));
        String first = facts.windows().stream()
                .map(window -> window.traffic().firstError())
                .filter(Objects::nonNull)
                .findFirst()
                .orElse("not recorded");
        return Optional.of(say(
                "Requests failed (%s) beside %,.0f that succeeded; the first: %s. Only successes are counted. See the app's log in logs/.",
                kinds, facts.sum(window -> window.traffic().successes()), first));
    }

    private static Optional<String> unequalWork(Measured measured, int cell) {
        if (!measured.evidence().header().sameWork()) {
            return Optional.empty();
        }
        Conditions own = measured.cells().get(cell);
        Stream<String> responses = measured.evidence()
                .all(Entry.UnequalResponses.class)
                .filter(unequal -> unequal.workload().equals(own.workload())
                        && List.of(unequal.app(), unequal.otherApp()).contains(own.app()))
                .map(unequal -> say(
                        "%s and %s answer differently: %s. List fields that may differ under ignoreFields.",
                        unequal.app(), unequal.otherApp(), unequal.difference()));
        Stream<String> statements = measured.partners(cell).stream().flatMap(partner -> {
            Facts one = measured.facts(Math.min(cell, partner));
            Facts other = measured.facts(Math.max(cell, partner));
            return unequalSql(one, other).or(() -> unequalSpans(one, other)).stream();
        });
        return Stream.concat(responses, statements)
                .findFirst()
                .map(detail -> detail + " If the apps differ on purpose, set sameWork: false.");
    }

    private static Optional<String> unequalSql(Facts one, Facts other) {
        Double ours = one.perRequest(Sql::statements);
        Double theirs = other.perRequest(Sql::statements);
        if (ours == null || theirs == null) {
            return Optional.empty();
        }
        // A weighted mix is drawn at random, so short runs differ by its sampling error.
        double sent = Math.min(
                one.sum(window -> window.traffic().sent()),
                other.sum(window -> window.traffic().sent()));
        double tolerance = Math.max(1, Math.max(ours, theirs)) * Math.max(SQL_TOLERANCE, 4 / Math.sqrt(sent));
        return Math.abs(ours - theirs) <= tolerance
                ? Optional.empty()
                : Optional.of(say(
                        "%s issues %.2f SQL statements a request, and %s %.2f.",
                        one.conditions().app(), ours, other.conditions().app(), theirs));
    }

    /** Sampling is random, so two counts differ by a few of their square roots. */
    private static Optional<String> unequalSpans(Facts one, Facts other) {
        Double ours = one.spansPerRequest();
        Double theirs = other.spansPerRequest();
        if (ours == null || theirs == null) {
            return Optional.empty();
        }
        double larger = Math.max(ours, theirs);
        double error = Math.sqrt(larger / one.sum(window -> window.traffic().sent())
                + larger / other.sum(window -> window.traffic().sent()));
        return Math.abs(ours - theirs) <= Math.max(SQL_TOLERANCE * larger, 4 * error)
                ? Optional.empty()
                : Optional.of(say(
                        "%s exports %.3f spans a request, and %s %.3f: one samples less, makes fewer or drops some.",
                        one.conditions().app(), ours, other.conditions().app(), theirs));
    }

    private static Optional<String> swap(Facts facts) {
        return Optional.ofNullable(
                        facts.rate(Readings::memory, memory -> memory.pagesSwappedIn() + memory.pagesSwappedOut()))
                .filter(pages -> pages >= SWAPPED_PAGES_PER_SECOND)
                .map(pages -> say(
                        "The machine swapped %,.0f pages a second, so the disk had a say in this number. Close other programs, or use smaller heaps.",
                        pages));
    }

    private static Optional<String> thermal(Facts facts) {
        return Optional.ofNullable(facts.rate(Readings::thermal, Readings.Thermal::throttleEvents))
                .filter(events -> events > 0)
                .map(events -> say(
                        "The CPUs were throttled for heat %s times a second. Cool the machine or turn turbo off; ./bottlenose doctor says how.",
                        Words.plain(events)));
    }

    private static Optional<String> ports(Facts facts) {
        // The kernel's count has the connections that the app opens as well as the driver's.
        double opened = requireNonNullElse(
                facts.rate(Readings::tcp, Readings.Tcp::connectionsOpened),
                facts.sum(window -> window.traffic().connectionsOpened())
                        / facts.sum(window -> window.traffic().seconds()));
        Double taken = facts.mean(Readings::tcp, tcp -> (double) tcp.timeWait() / tcp.ephemeralPorts());
        // Sockets linger for a minute, so they are this cell's doing only if it opens connections fast enough.
        Double refilled = facts.mean(Readings::tcp, tcp -> opened * 60 / tcp.ephemeralPorts());
        boolean nearlyOut = taken != null && refilled != null && Math.min(taken, refilled) >= Capacities.FULL;
        return nearlyOut || errorCounts(facts).containsKey(ErrorKind.NO_PORT)
                ? Optional.of(say(
                        "Local ports ran short: %,.0f connections are opened a second, and a closed one keeps its port for a minute. Keep connections alive, or widen net.ipv4.ip_local_port_range.",
                        opened))
                : Optional.empty();
    }
}
