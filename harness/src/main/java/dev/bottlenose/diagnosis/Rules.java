package dev.bottlenose.diagnosis;

import java.util.List;
import java.util.Optional;

/** Names a cell's limit from its own evidence. */
final class Rules {
    /** Causes come before their symptoms: a full pool is asked about only when nothing behind it explains the wait. */
    private static final List<Rule> IN_ORDER = List.of(
            Rules::nothingServed,
            new RateMet(),
            new UnseenApp(),
            new MemoryStalls(),
            new Saturation(),
            new DatabaseWaits(),
            new DelayedAcks(),
            new RoundTrips(),
            new FullPool(),
            new Waiting());

    /** Under someone else's load, only what needs no count of requests can be asked. */
    private static final List<Rule> WHEN_WATCHED = List.of(new MemoryStalls(), new Saturation(), new DelayedAcks());

    private Rules() {}

    static Finding apply(Facts facts) {
        return (facts.isWatched() ? WHEN_WATCHED : IN_ORDER)
                .stream()
                        .flatMap(rule -> rule.apply(facts).stream())
                        .findFirst()
                        .orElseGet(() -> undecided(facts));
    }

    private static Finding undecided(Facts facts) {
        List<String> tightest = Capacities.describeTightest(facts);
        return facts.isWatched()
                ? Finding.unknown(
                        "no CPU, thread or quota is used up",
                        tightest,
                        "The load is light, or requests wait for something. Raise the load, or run a scenario that has the service's url, which tells the two apart.")
                : Finding.unknown(
                        "nothing is clearly saturated or waiting",
                        tightest,
                        "Run again with --connections " + 4 * facts.conditions().connections()
                                + ": whatever is nearest its limit will reach it.");
    }

    private static Optional<Finding> nothingServed(Facts facts) {
        if (facts.windows().isEmpty()) {
            return Optional.of(Finding.unknown("not measured", List.of(), "Run it again."));
        }
        double failed = facts.sum(window -> window.traffic().errorCount());
        if (failed < facts.sum(window -> window.traffic().successes())) {
            return Optional.empty();
        }
        return Optional.of(
                failed > 0
                        ? Finding.unknown("most requests failed", List.of(), "Fix the errors, then run again.")
                        : Finding.unknown(
                                "no answer came within a window",
                                List.of(),
                                "Give it a longer --warmup and --duration."));
    }
}
