package dev.bottlenose.microbench;

import dev.bottlenose.evidence.Json;
import dev.bottlenose.microbench.Point.Pooled;
import dev.bottlenose.microbench.jmh.Backend;
import dev.bottlenose.microbench.jmh.Linux;
import dev.bottlenose.microbench.jmh.PoolKind;
import dev.bottlenose.report.Figures;
import dev.bottlenose.report.Html;
import dev.bottlenose.rig.RunFailedException;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.SequencedMap;

/** Runs a plan in rounds of one fork a point, and saves all results after each round. */
final class Study {
    private final Plan plan;
    private final Path out;
    private final PrintWriter progress;
    private final Jmh jmh;
    private final SequencedMap<Point, Forks> measured = new LinkedHashMap<>();

    Study(Plan plan, Duration duration, Path out, PrintWriter progress) throws IOException {
        this.plan = plan;
        this.out = out;
        this.progress = progress;
        jmh = new Jmh(out, duration);
        plan.points().forEach(point -> measured.put(point, Forks.NONE));
    }

    Summary run(int rounds) throws IOException {
        long started = System.nanoTime();
        int total = rounds * measured.size();
        int done = 0;
        try (DelayedPostgres postgres = DelayedPostgres.startFor(plan.points(), out.resolve("logs"))) {
            for (int round = 1; round <= rounds; round++) {
                for (Point point : plan.round(round)) {
                    List<String> jvmArgs = postgres != null && point instanceof Pooled pooled && point.level() == 3
                            ? postgres.prepare(pooled.load())
                            : List.of();
                    Fork fork = jmh.fork(point, round, jvmArgs);
                    measured.put(point, measured.getOrDefault(point, Forks.NONE).and(fork));
                    done++;
                    report(point, fork, done, total, Duration.ofNanos(System.nanoTime() - started));
                }
                save();
            }
        }
        if (Linux.PRESENT) {
            profile(PoolKind.AGROAL);
            profile(PoolKind.HIKARI);
        }
        return summary();
    }

    private void report(Point point, Fork fork, int done, int total, Duration elapsed) {
        Duration left = elapsed.multipliedBy(total - done).dividedBy(done);
        progress.println(String.format(
                Locale.ROOT,
                "%4d/%d  %2d:%02d left  %-56s %9s %s",
                done,
                total,
                left.toMinutes(),
                left.toSecondsPart(),
                point.id(),
                Figures.number(fork.score()),
                point.level() == 1 ? "ns" : "borrows/s"));
    }

    private void profile(PoolKind pool) throws IOException {
        Point point = new Pooled(pool, Backend.STUB, Plan.REFERENCE);
        if (measured.containsKey(point)) {
            try {
                jmh.profile(point, out.resolve("flame-" + pool.name().toLowerCase(Locale.ROOT) + ".html"));
            } catch (RunFailedException | IOException e) {
                // The figures are saved, and stand without a picture.
                progress.println("No flame graph: " + e.getMessage());
            }
        }
    }

    private void save() throws IOException {
        Summary summary = summary();
        jmh.save();
        Json.MAPPER.writerWithDefaultPrettyPrinter().writeValue(out.resolve("summary.json"), summary);
        Files.writeString(out.resolve("report.html"), page(summary));
    }

    static String page(Summary summary) {
        return Html.page(
                "What a connection-pool handoff costs",
                summary.system() + ". Means of " + Figures.count(summary.forks(), "fork", "forks")
                        + ", with 95% intervals from three on. Added costs are above those of a control without a pool.",
                Curves.of(summary),
                Tables.all(summary));
    }

    private Summary summary() {
        String system = System.getProperty("os.name") + " " + System.getProperty("os.version") + ", "
                + Figures.count(Runtime.getRuntime().availableProcessors(), "CPU", "CPUs") + " ("
                + System.getProperty("os.arch") + "), Java " + Runtime.version();
        return Summary.of(system, measured);
    }
}
