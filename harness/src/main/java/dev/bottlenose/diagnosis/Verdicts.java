package dev.bottlenose.diagnosis;

import static dev.bottlenose.diagnosis.Words.say;
import static java.util.Comparator.comparingDouble;

import dev.bottlenose.evidence.Role;
import dev.bottlenose.evidence.Route;
import dev.bottlenose.evidence.Trial;
import dev.bottlenose.result.Bound;
import dev.bottlenose.result.Component;
import dev.bottlenose.result.Resource;
import dev.bottlenose.result.Verdict;
import dev.bottlenose.result.Verdict.Outcome;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A cell's verdict: what its own evidence says, tested against the same app on better routes and against experiments. */
final class Verdicts {
    private final Measured measured;

    /** A route that the same app also ran on. */
    private record Alternative(Route route, Contrast contrast) {
        boolean looksFaster() {
            return contrast.measured().value() >= Contrast.MATERIAL;
        }

        boolean dropsThePathOf(Facts facts) {
            return route.isDirect() && !facts.conditions().route().isDirect();
        }
    }

    Verdicts(Measured measured) {
        this.measured = measured;
    }

    Verdict of(int cell) {
        Facts facts = measured.facts(cell);
        Finding own = Rules.apply(facts);
        Optional<String> suspicion = PathBlame.suspicion(measured, facts, own);
        List<Alternative> alternatives = relevant(alternatives(cell, facts), facts, own);
        Comparator<Alternative> byGain =
                comparingDouble(other -> other.contrast().measured().value());
        Optional<Alternative> best = alternatives.stream().max(byGain);
        Optional<String> crowding = PathBlame.crowding(facts, own);
        // A gain that lies within the noise counts where the cell's own evidence expects one. It confirms nothing.
        Optional<Alternative> proven = alternatives.stream()
                .filter(other -> other.contrast().outcome() == Outcome.CONFIRMED)
                .max(byGain)
                .or(() -> alternatives.stream()
                        .filter(Alternative::looksFaster)
                        .filter(other -> suspicion.isPresent() || (crowding.isPresent() && other.dropsThePathOf(facts)))
                        .max(byGain));
        if (proven.isPresent()) {
            Contrast contrast = proven.get().contrast();
            String gain = say(
                    "With %s, the same app serves %.2f times as much.",
                    contrast.change(), contrast.measured().value());
            Finding blamed = PathBlame.finding(facts, proven.get().route(), own);
            return verdict(
                    facts,
                    blamed.with(Stream.concat(Stream.of(gain), suspicion.or(() -> crowding).stream())
                            .toList()),
                    Optional.of(contrast));
        }
        if (suspicion.isPresent() && best.isEmpty()) {
            Finding doubt = Finding.unknown(
                    "the " + own.component() + "'s CPUs are busy, but the path may be the cause",
                    own.with(List.of(suspicion.get())).evidence(),
                    facts.isForeign(Role.FORWARDER)
                            ? Fixes.forwarder(facts) + " If throughput then rises, the path was the limit."
                            : "Run the same app on the host network: add host to --network, or add --confirm.");
            return verdict(facts, doubt, Optional.empty());
        }
        return verdict(
                facts,
                own,
                own.blamesThePath() && best.isPresent()
                        ? best.map(Alternative::contrast)
                        : measured.trial(cell, suspect(own.component(), own.resource()))
                                .flatMap(Contrast::of));
    }

    static String suspect(Component component, @Nullable Resource resource) {
        return component + "/" + resource;
    }

    private List<Alternative> alternatives(int cell, Facts facts) {
        List<Alternative> found = new ArrayList<>();
        for (int baseline : measured.baselines(cell)) {
            Facts other = measured.facts(baseline);
            Route route = other.conditions().route();
            Contrast.of(
                            without(facts.conditions().route(), route),
                            PathBlame.predictedGain(facts),
                            facts.windows(),
                            other.windows())
                    .ifPresent(contrast -> found.add(new Alternative(route, contrast.against(baseline))));
        }
        measured.trial(cell, Trial.PATH)
                .flatMap(Contrast::of)
                .ifPresent(contrast -> found.add(new Alternative(Route.HOST, contrast)));
        return found;
    }

    /** Rules on a saturated forwarder's packets add to its work, but it is the forwarder that has run out. */
    private static List<Alternative> relevant(List<Alternative> all, Facts facts, Finding own) {
        List<Alternative> direct =
                all.stream().filter(other -> other.dropsThePathOf(facts)).toList();
        return own.component() == Component.FORWARDER && !direct.isEmpty() ? direct : all;
    }

    static String without(Route route, Route baseline) {
        return Words.difference(route, baseline) + " taken off the path";
    }

    private static Verdict verdict(Facts facts, Finding finding, Optional<Contrast> test) {
        Outcome outcome = test.map(Contrast::outcome).orElse(Outcome.INCONCLUSIVE);
        Finding standing = outcome != Outcome.CONTRADICTED
                ? finding
                : Finding.unknown(
                        say(
                                "%s was suspected, and an experiment contradicted it",
                                suspect(finding.component(), finding.resource())),
                        finding.evidence(),
                        "Run with --profile: time that does not limit throughput, such as spinning, can look like saturation.");
        Bound runnerUp = Capacities.of(facts).stream()
                .map(Capacity::bound)
                .filter(bound -> bound.component() != standing.component())
                .findFirst()
                .orElse(null);
        return new Verdict(
                standing.component(),
                standing.resource(),
                outcome == Outcome.CONFIRMED,
                standing.summary(),
                standing.evidence(),
                standing.fix(),
                runnerUp,
                test.map(Contrast::report).orElse(null));
    }
}
