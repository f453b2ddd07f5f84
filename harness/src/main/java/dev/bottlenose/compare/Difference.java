package dev.bottlenose.compare;

import static dev.bottlenose.report.Table.Column.number;
import static dev.bottlenose.report.Table.Column.text;

import dev.bottlenose.compare.Causes.Cause;
import dev.bottlenose.report.Figures;
import dev.bottlenose.report.Names;
import dev.bottlenose.report.Table;
import dev.bottlenose.report.Terminal;
import dev.bottlenose.result.Cell;
import dev.bottlenose.result.Percentiles;
import dev.bottlenose.result.Result;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** How run B, {@code after}, differs from run A, {@code before}. */
public record Difference(Result before, Result after, List<Match> matches) {
    public static Difference of(Result before, Result after) {
        return new Difference(before, after, Match.all(before, after));
    }

    List<Cause> causes() {
        return Causes.of(before, after, matches);
    }

    /** Such as {@code quarkus on host → pasta}. */
    String name(Match match) {
        String was = new Names(before).of(match.before());
        return Condition.differing(match.before(), match.after()) == 0
                ? was
                : was + " → " + new Names(after).of(match.after());
    }

    /** The cells of A that B has no counterpart of. */
    List<String> lost() {
        return unmatched(before, Match::before);
    }

    private List<String> unmatched(Result run, Function<Match, Cell> side) {
        Set<Cell> matched = matches.stream().map(side).collect(Collectors.toSet());
        return run.cells().stream()
                .filter(cell -> !matched.contains(cell))
                .map(new Names(run)::of)
                .toList();
    }

    /** What moved and what differs, for a terminal. */
    public String describe() {
        List<String> blocks = new ArrayList<>();
        if (!matches.isEmpty()) {
            blocks.add(Terminal.tables(List.of(throughput())));
            blocks.add(Terminal.tables(List.of(costs())));
        }
        List<Cause> causes = causes();
        List<List<String>> rows = Stream.concat(causes.stream(), Causes.verdicts(matches).stream())
                .map(cause -> List.of(cause.what(), cause.before() + " → " + cause.after()))
                .toList();
        if (!rows.isEmpty()) {
            blocks.add(Terminal.tables(List.of(
                    new Table("What differs, the likeliest cause first", List.of(text("what"), text("A → B")), rows))));
        }
        blocks.add(conclusions(causes).stream().map(Terminal::paragraph).collect(Collectors.joining()));
        return String.join("\n", blocks);
    }

    private Table throughput() {
        return new Table(
                "What moved: requests a second",
                List.of(text("cell"), number("A"), number("B"), number("change (95% interval)"), text("B is")),
                matches.stream()
                        .map(match -> List.of(
                                name(match),
                                Figures.throughput(match.before().throughput()),
                                Figures.throughput(match.after().throughput()),
                                match.change(),
                                match.outcome()))
                        .toList());
    }

    private Table costs() {
        return new Table(
                "Per request, without intervals (a closed loop's latency is at saturation)",
                List.of(text("cell"), number("p99 ms"), number("app µs"), text("limited by")),
                matches.stream()
                        .map(match -> List.of(
                                name(match),
                                both(match, Difference::p99),
                                both(
                                        match,
                                        cell -> Figures.whole(
                                                cell.cpuMicrosPerRequest().app())),
                                both(match, cell -> Names.limit(cell.verdict()))))
                        .toList());
    }

    private static String p99(Cell cell) {
        Percentiles latency = cell.latencyMicros();
        return latency == null ? Figures.UNKNOWN : Figures.millis(latency.p99());
    }

    private static String both(Match match, Function<Cell, String> value) {
        String was = value.apply(match.before());
        String is = value.apply(match.after());
        return was.equals(is) ? was : was + " → " + is;
    }

    private List<String> conclusions(List<Cause> causes) {
        List<String> sentences = new ArrayList<>(List.of(conclusion(causes)));
        List<String> lost = lost();
        if (!lost.isEmpty()) {
            sentences.add("Only in A: " + String.join("; ", lost) + ".");
        }
        List<String> gained = unmatched(after, Match::after);
        if (!gained.isEmpty()) {
            sentences.add("Only in B: " + String.join("; ", gained) + ".");
        }
        if (before.failure() != null) {
            sentences.add("Run A ended early.");
        }
        if (after.failure() != null) {
            sentences.add("Run B ended early.");
        }
        return sentences;
    }

    private String conclusion(List<Cause> causes) {
        if (matches.isEmpty()) {
            return "The runs have no cell in common.";
        }
        long moved = matches.stream().filter(Match::moved).count();
        if (moved == 0) {
            return matches.stream()
                            .allMatch(match ->
                                    match.ratio() == null || match.ratio().low() == null)
                    ? "No change can be shown: that takes at least two launches in each run, as one gives no interval."
                    : "No cell is shown to have moved beyond the noise.";
        }
        String count = moved + " of " + Figures.count(matches.size(), "cell", "cells") + " moved beyond the noise. ";
        if (causes.isEmpty()) {
            return count + "Nothing that was recorded differs, which leaves the app's own code, or the machine's speed"
                    + " drifting between the runs.";
        }
        Cause first = causes.getFirst();
        return count + "Likeliest cause: " + first.what() + ", " + first.before() + " → " + first.after() + ".";
    }
}
