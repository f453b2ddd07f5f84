package dev.bottlenose.diagnosis;

import static dev.bottlenose.diagnosis.Words.percent;
import static dev.bottlenose.diagnosis.Words.say;
import static java.util.Objects.requireNonNullElse;

import dev.bottlenose.evidence.Role;
import dev.bottlenose.evidence.Sql;
import dev.bottlenose.evidence.Window;
import dev.bottlenose.stats.LogSample;
import dev.bottlenose.stats.Trend;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A lasting trend in throughput that belongs to the app, not to the machine. */
final class Drift {
    /** Less than this over a launch is within what a quiet machine does by itself. */
    private static final double LARGE = 1.2;

    /** With fewer new rows, an ordinary page could pass for the growing table. */
    private static final int LEAST_GROWTH = 100;

    private Drift() {}

    static Optional<String> in(Measured measured, int cell) {
        Facts facts = measured.facts(cell);
        return withinWindows(facts)
                .or(() -> unpaged(facts))
                .or(() -> ownTrend(
                                measured,
                                cell,
                                Set.of(Window.Purpose.WARM_PINNED, Window.Purpose.MEASURE),
                                change -> change <= 1 / LARGE,
                                false)
                        .map(change -> say(
                                "Throughput fell by %s in the course of a launch, and the machine did not slow down with it. Something in the app grows: the figure depends on how long it ran.",
                                percent(1 - change))));
    }

    /** By how much throughput still rose while it was being measured. A resting compiler speaks against a warm-up. */
    static Optional<Double> rise(Measured measured, int cell) {
        return ownTrend(
                measured,
                cell,
                Set.of(Window.Purpose.MEASURE),
                change -> change >= LARGE,
                Warmth.isCompiled(measured.facts(cell).windows()));
    }

    /** Tables are put back between windows, so their growth shows as the same slope inside every window. */
    private static Optional<String> withinWindows(Facts facts) {
        Map<String, Long> grown = new TreeMap<>();
        facts.windows().stream()
                .map(Window::sql)
                .filter(Objects::nonNull)
                .map(Sql::rowsAdded)
                .filter(Objects::nonNull)
                .forEach(added -> added.forEach((table, rows) -> grown.merge(table, rows, Long::sum)));
        int slices = facts.windows().getFirst().traffic().slices().size();
        Trend trend = Trend.of(IntStream.range(0, slices)
                .mapToObj(slice -> facts.sum(window -> window.traffic().slices().get(slice)))
                .toList());
        return grown.entrySet().stream()
                .max(Map.Entry.comparingByValue())
                .filter(table -> table.getValue() > 0 && trend.steady() && trend.change() <= 1 / LARGE)
                .map(table -> say(
                        "Throughput falls by %s within a window while the table %s grows by %,d rows, so the figure measures that growth. Page or index the query, or delete as much as is created.",
                        percent(1 - trend.change()),
                        table.getKey(),
                        table.getValue() / facts.windows().size()));
    }

    /** Collections and long queues can hide the slope, and the rows that a statement returns are exact. */
    private static Optional<String> unpaged(Facts facts) {
        List<Optional<Sql.Listing>> found = facts.windows().stream()
                .map(window -> Optional.ofNullable(window.sql()).stream()
                        .flatMap(sql -> sql.listings().stream())
                        .filter(Drift::returnsTheGrowth)
                        .findFirst())
                .toList();
        return found.getFirst()
                .filter(_ -> found.stream().allMatch(Optional::isPresent))
                .map(listing -> say(
                        "The table %s grows from %,d rows to %,d in a window, and a query returns %,.0f of them on average, so the figure measures that growth. Page the query, or delete as much as is created.",
                        listing.table(),
                        listing.rowsBefore(),
                        listing.rowsBefore() + listing.rowsAdded(),
                        listing.rowsReturned()));
    }

    /** On average, a list of the whole table has half of the new rows. */
    private static boolean returnsTheGrowth(Sql.Listing listing) {
        return listing.rowsAdded() >= LEAST_GROWTH
                && listing.rowsReturned() >= LARGE * listing.rowsBefore()
                && listing.rowsReturned() >= listing.rowsBefore() + listing.rowsAdded() / 3.0
                && listing.rowsReturned() <= listing.rowsBefore() + listing.rowsAdded();
    }

    /**
     * The mean change over a launch, if every launch shows a large and steady one that the machine does not explain.
     *
     * @param doubtful whether one other component that shares the trend is enough to put it down to the machine
     */
    private static Optional<Double> ownTrend(
            Measured measured, int cell, Set<Window.Purpose> purposes, Predicate<Double> large, boolean doubtful) {
        Facts facts = measured.facts(cell, purposes);
        List<Double> changes = new ArrayList<>();
        for (int launch : measured.facts(cell).throughputByLaunch().keySet()) {
            List<Window> windows = ofLaunch(facts, launch);
            Trend trend = throughput(windows);
            Stream<Double> partners = measured.partners(cell).stream()
                    .map(partner -> ofLaunch(measured.facts(partner, purposes), launch))
                    .filter(theirs -> !theirs.isEmpty())
                    .map(theirs -> throughput(theirs).change());
            Predicate<Double> sharesIt = change -> Math.log(change) / Math.log(trend.change()) >= 0.5;
            boolean crowded = sharesIt.test(trend(
                    windows,
                    one -> CpuShares.around(one, Role.APP)
                            .map(shares -> 1 - shares.others())
                            .orElse(1.0)));
            Stream<Double> bystanders = Stream.of(Role.LOAD, Role.DATABASE)
                    .filter(role -> facts.cores(role) != null)
                    .map(role -> 1 / trend(windows, one -> requireNonNullElse(one.cpuMicrosPerRequest(role), 0.0)));
            Stream<Double> others = Stream.concat(partners, bystanders);
            if (!trend.steady()
                    || !large.test(trend.change())
                    || crowded
                    || (doubtful ? others.anyMatch(sharesIt) : others.allMatch(sharesIt))) {
                return Optional.empty();
            }
            changes.add(trend.change());
        }
        return Optional.of(new LogSample(changes).estimate().value());
    }

    private static List<Window> ofLaunch(Facts facts, int launch) {
        return facts.windows().stream()
                .filter(window -> window.launch() == launch)
                .toList();
    }

    private static Trend throughput(List<Window> windows) {
        return Trend.of(windows.stream()
                .flatMap(window -> window.traffic().slices().stream()
                        .map(count -> count / window.traffic().seconds()))
                .toList());
    }

    private static double trend(List<Window> windows, Function<Facts, Double> value) {
        return Trend.of(windows.stream()
                        .map(window -> value.apply(new Facts(window.conditions(), List.of(window))))
                        .toList())
                .change();
    }
}
