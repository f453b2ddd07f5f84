package dev.bottlenose.microbench;

import static dev.bottlenose.report.Figures.UNKNOWN;

import dev.bottlenose.microbench.Forks.Spread;
import dev.bottlenose.microbench.Summary.BareFigures;
import dev.bottlenose.microbench.Summary.PoolFigures;
import dev.bottlenose.report.Figures;
import dev.bottlenose.report.Table;
import dev.bottlenose.report.Table.Column;
import dev.bottlenose.result.Estimate;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A summary as tables. */
final class Tables {
    private record Field<T>(Column column, Function<T, String> text) {}

    private Tables() {}

    /** Those that the terminal shows. */
    static List<Table> main(Summary summary) {
        return filled(primitives(summary), costs(summary), check(summary));
    }

    static List<Table> all(Summary summary) {
        return filled(primitives(summary), costs(summary), check(summary), throughput(summary), waits(summary));
    }

    private static List<Table> filled(Table... tables) {
        return Stream.of(tables).filter(table -> !table.rows().isEmpty()).toList();
    }

    private static Table primitives(Summary summary) {
        return table(
                "Level 1: one handoff",
                summary.primitives(),
                List.of(
                        text(
                                "primitive",
                                (BareFigures row) -> Labels.of(row.point().primitive())),
                        text("waiter", row -> Labels.waiter(row.point().cores())),
                        number("giver ns", row -> interval(row.giveNanos())),
                        number("waiter runs after µs", row -> at(row.handoffMicros(), Spread::p50)),
                        number("added CPU µs", row -> interval(row.net().cpuMicros())),
                        number("added switches", row -> mean(row.net().contextSwitches()))));
    }

    private static Table costs(Summary summary) {
        return pools(
                "Level 2: what the pool adds to one borrow",
                summary.pools().stream().filter(row -> row.point().level() == 2).toList(),
                List.of(
                        number("borrows/s", row -> Figures.throughput(row.throughput())),
                        number("waiters", row -> mean(row.waiters())),
                        number("wake-ups", row -> mean(row.wakeUps())),
                        number("wasted", row -> mean(row.wastedWakeUps())),
                        number("switches", row -> mean(row.net().contextSwitches())),
                        number("user µs", row -> interval(row.net().userMicros())),
                        number("system µs", row -> interval(row.net().systemMicros()))));
    }

    private static Table check(Summary summary) {
        return pools(
                "Level 3: PostgreSQL against the stub",
                summary.pools().stream().filter(row -> row.point().level() == 3).toList(),
                List.of(
                        number("borrows/s", row -> Figures.throughput(row.throughput())),
                        number("% of the stub's", row -> percent(row.overStub())),
                        number("hold µs", row -> mean(row.holdMicros())),
                        number("wake-ups", row -> mean(row.wakeUps())),
                        number("wasted", row -> mean(row.wastedWakeUps()))));
    }

    private static Table throughput(Summary summary) {
        return pools(
                "Throughput against the ideal, pool size / hold time; CPU of the whole borrow",
                summary.pools(),
                List.of(
                        number("hold µs", row -> interval(row.holdMicros())),
                        number("% of ideal", row -> percent(row.shareOfIdeal())),
                        number("busy CPUs", row -> mean(row.busyCpus())),
                        number("user µs", row -> interval(row.gross().userMicros())),
                        number("system µs", row -> interval(row.gross().systemMicros())),
                        number("switches", row -> mean(row.gross().contextSwitches())),
                        number("CPU µs added", row -> interval(row.net().cpuMicros()))));
    }

    private static Table waits(Summary summary) {
        return pools(
                "Times in µs, and fairness (1 is equal shares)",
                summary.pools(),
                List.of(
                        number("wait p50", row -> at(row.waitMicros(), Spread::p50)),
                        number("p99", row -> at(row.waitMicros(), Spread::p99)),
                        number("max", row -> at(row.waitMicros(), Spread::max)),
                        number("return to running p50", row -> at(row.handoffMicros(), Spread::p50)),
                        number("p99", row -> at(row.handoffMicros(), Spread::p99)),
                        number("in close() p50", row -> at(row.returnMicros(), Spread::p50)),
                        number("fairness", row -> mean(row.fairness())),
                        number("timeouts", row -> mean(row.timeouts()))));
    }

    private static Table pools(String title, List<PoolFigures> rows, List<Field<PoolFigures>> figures) {
        Stream<Field<PoolFigures>> names = Stream.of(
                text("latency, threads on connections", row -> Labels.load(row.point())),
                text("pool", row -> Labels.of(row.point().pool())));
        return table(title, rows, Stream.concat(names, figures.stream()).toList());
    }

    private static <T> Table table(String title, List<T> rows, List<Field<T>> fields) {
        return new Table(
                title,
                fields.stream().map(Field::column).toList(),
                rows.stream()
                        .map(row ->
                                fields.stream().map(f -> f.text().apply(row)).toList())
                        .toList());
    }

    private static <T> Field<T> text(String heading, Function<T, String> text) {
        return new Field<>(Column.text(heading), text);
    }

    private static <T> Field<T> number(String heading, Function<T, String> text) {
        return new Field<>(Column.number(heading), text);
    }

    private static String mean(@Nullable Estimate estimate) {
        return estimate == null ? UNKNOWN : Figures.number(estimate.value());
    }

    private static String interval(@Nullable Estimate estimate) {
        return interval(estimate, 1);
    }

    private static String percent(@Nullable Estimate share) {
        return interval(share, 100);
    }

    private static String interval(@Nullable Estimate estimate, double scale) {
        if (estimate == null) {
            return UNKNOWN;
        }
        double value = estimate.value() * scale;
        String format = Math.abs(value) < 100 ? "%.1f" : "%,.0f";
        return estimate.high() == null
                ? String.format(Locale.ROOT, format, value)
                : String.format(Locale.ROOT, format + " ± " + format, value, estimate.high() * scale - value);
    }

    private static String at(@Nullable Spread spread, ToDoubleFunction<Spread> percentile) {
        return spread == null ? UNKNOWN : Figures.number(percentile.applyAsDouble(spread));
    }
}
