package dev.bottlenose.microbench;

import dev.bottlenose.microbench.Point.Load;
import dev.bottlenose.microbench.Summary.PoolFigures;
import dev.bottlenose.microbench.jmh.PoolKind;
import dev.bottlenose.microbench.jmh.Threads;
import dev.bottlenose.report.Chart;
import dev.bottlenose.report.Chart.Axis;
import dev.bottlenose.report.Chart.Line;
import dev.bottlenose.report.Chart.Scale;
import dev.bottlenose.result.Estimate;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;

/** Level 2's figures along two cuts through the reference load: by latency, and by threads per connection. */
final class Curves {
    private interface Reading {
        @Nullable
        Estimate of(PoolFigures row);
    }

    private record Figure(String title, String unit, Reading reading) {}

    private record Cut(String title, String axis, Predicate<Load> includes, ToDoubleFunction<Load> x) {}

    private static final List<Figure> FIGURES = List.of(
            new Figure("Kernel time added", "µs a borrow", row -> row.net().systemMicros()),
            new Figure("Wake-ups", "a borrow", PoolFigures::wakeUps),
            new Figure("Waiters", "threads", PoolFigures::waiters),
            new Figure("Throughput", "borrows/s", PoolFigures::throughput));

    private static final List<Cut> CUTS = List.of(
            new Cut(
                    "by latency, at 2 threads per connection",
                    "added latency, ms",
                    load -> load.threadsPerConnection() == Plan.REFERENCE.threadsPerConnection(),
                    load -> load.latencyMicros() / 1000.0),
            new Cut(
                    "by load, at 1 ms",
                    "threads per connection",
                    load -> load.latencyMicros() == Plan.REFERENCE.latencyMicros(),
                    Load::threadsPerConnection));

    private Curves() {}

    static List<Chart> of(Summary summary) {
        List<Chart> charts = new ArrayList<>();
        for (Figure figure : FIGURES) {
            for (Cut cut : CUTS) {
                List<Line> lines = lines(summary, figure, cut);
                if (!lines.isEmpty()) {
                    charts.add(new Chart.Lines(
                            figure.title() + " " + cut.title(),
                            new Axis(cut.axis(), Scale.LINEAR),
                            new Axis(figure.unit(), Scale.LINEAR),
                            lines));
                }
            }
        }
        return charts;
    }

    private static List<Line> lines(Summary summary, Figure figure, Cut cut) {
        List<Line> lines = new ArrayList<>();
        for (Threads threads : Threads.values()) {
            for (PoolKind pool : List.of(PoolKind.AGROAL, PoolKind.HIKARI)) {
                List<Chart.Point> points = new ArrayList<>();
                for (PoolFigures row : summary.pools()) {
                    Load load = row.point().load();
                    Estimate y = figure.reading().of(row);
                    if (y != null && row.point().pool() == pool && load.threads() == threads && isOn(cut, load)) {
                        points.add(new Chart.Point(
                                cut.x().applyAsDouble(load),
                                y.value(),
                                y.low(),
                                y.high(),
                                false,
                                Labels.load(row.point())));
                    }
                }
                points.sort(Comparator.comparingDouble(Chart.Point::x));
                // One point is no curve; the tables have it.
                if (points.size() > 1) {
                    boolean virtual = threads == Threads.VIRTUAL;
                    String name = Labels.of(pool) + (virtual ? ", virtual threads" : "");
                    lines.add(new Line(name, pool == PoolKind.AGROAL ? 0 : 1, virtual ? 1 : 0, points));
                }
            }
        }
        return lines;
    }

    private static boolean isOn(Cut cut, Load load) {
        return cut.includes().test(load)
                && load.poolSize() == Plan.REFERENCE.poolSize()
                && load.awayMicros() == Plan.REFERENCE.awayMicros();
    }
}
