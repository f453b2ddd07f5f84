package dev.bottlenose.report;

import dev.bottlenose.evidence.Ceiling;
import dev.bottlenose.evidence.Machine;
import dev.bottlenose.evidence.Profile;
import dev.bottlenose.evidence.ProfileDifference;
import dev.bottlenose.evidence.Readings;
import dev.bottlenose.evidence.Role;
import dev.bottlenose.evidence.Route;
import dev.bottlenose.result.Attachment;
import dev.bottlenose.result.Bound;
import dev.bottlenose.result.Cell;
import dev.bottlenose.result.Comparison;
import dev.bottlenose.result.Component;
import dev.bottlenose.result.Estimate;
import dev.bottlenose.result.PathCost;
import dev.bottlenose.result.Percentiles;
import dev.bottlenose.result.Resource;
import dev.bottlenose.result.Result;
import dev.bottlenose.result.SloResult;
import dev.bottlenose.result.Verdict;
import dev.bottlenose.result.WarmUp;
import dev.bottlenose.scenario.Engine;
import java.util.List;
import java.util.Map;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** Made-up results for drawing. */
public final class Results {
    private Results() {}

    static Estimate around(double value) {
        return new Estimate(value, value / 1.03, value * 1.03);
    }

    /** A cell limited by the app on {@code host}, and by the forwarder elsewhere. */
    public static Cell cell(String app, String network, int connections, double... launches) {
        double rate = DoubleStream.of(launches).average().orElseThrow();
        boolean host = network.equals("host");
        Bound cpu = new Bound(Component.APP, Resource.CPU, "the app's CPU", host ? .99 : .7, rate / (host ? .99 : .7));
        Bound other = new Bound(Component.FORWARDER, Resource.THREAD, "pasta's thread", .99, rate / .99);
        var experiment = new Verdict.Experiment("pasta removed", 1.5, around(1.55), Verdict.Outcome.CONFIRMED, 0);
        Verdict verdict = host
                ? new Verdict(
                        Component.APP,
                        Resource.CPU,
                        false,
                        "CPU",
                        List.of("The app used 99% of its CPU."),
                        "Give the app more CPUs.",
                        null,
                        null)
                : new Verdict(
                        Component.FORWARDER,
                        Resource.THREAD,
                        true,
                        "pasta's one thread is 99% busy",
                        List.of("pasta used 99% of one CPU."),
                        "Run the database with --network=host.",
                        cpu,
                        experiment);
        long p50 = Math.round(connections * 1e6 / rate);
        return new Cell(
                app,
                "fruits",
                network,
                network,
                Engine.PODMAN,
                connections,
                null,
                50,
                0,
                0,
                Map.of(),
                launches.length == 1 ? new Estimate(rate, null, null) : around(rate),
                DoubleStream.of(launches).boxed().toList(),
                100_000L,
                Map.of(),
                new Percentiles(p50, 2 * p50, 3 * p50, 5 * p50, 9 * p50),
                List.of(
                        new Cell.LatencyPoint(50, p50),
                        new Cell.LatencyPoint(90, 2 * p50),
                        new Cell.LatencyPoint(99.9, 5 * p50),
                        new Cell.LatencyPoint(100, 9 * p50)),
                2.0,
                new Cell.CpuPerRequest(1e6 / rate, 30.0, host ? null : 25.0, 8.0),
                Map.of(Role.APP, List.of(0)),
                List.of(
                        new Readings.CpuTimes(0, .8, .15, .04, 0, 0, .01),
                        new Readings.CpuTimes(1, .4, .2, .1, 0, 0, .3)),
                host ? List.of(cpu) : List.of(other, cpu),
                verdict,
                List.of(),
                null,
                null,
                null,
                List.of());
    }

    public static Result of(String startedAt, List<Cell> cells, Comparison... comparisons) {
        return result(startedAt, cells, List.of(comparisons), false);
    }

    public static Result of(Cell... cells) {
        return of("2026-06-01T10:00:00Z", List.of(cells));
    }

    /** Two apps on two paths, with every optional part of a result. */
    static Result full(String a, String b) {
        return result(
                "2026-06-01T10:00:00Z",
                List.of(
                        cell(a, "host", 100, 23900, 24116, 24332), cell(b, "host", 100, 13200, 13368, 13536),
                        cell(a, "pasta", 100, 15400, 15504, 15608), cell(b, "pasta", 100, 12900, 13062, 13224)),
                List.of(
                        new Comparison(0, 1, around(1.8), true, null, around(.55), null, .03, 2),
                        new Comparison(2, 3, around(1.19), false, "pasta limited " + a, around(.84), null, .03, 2)),
                true);
    }

    /** A hundred cells. */
    static Result sweep() {
        return of(
                "2026-06-01T10:00:00Z",
                IntStream.range(0, 100)
                        .mapToObj(i -> {
                            int connections = 4 * (1 + i / 4);
                            double rate = (9000.0 - 2000 * (i % 4)) * connections / (connections + 10);
                            return cell(
                                    i % 2 == 0 ? "quarkus" : "spring",
                                    i % 4 < 2 ? "host" : "pasta",
                                    connections,
                                    rate,
                                    rate * 1.02);
                        })
                        .toList());
    }

    private static Result result(String startedAt, List<Cell> cells, List<Comparison> comparisons, boolean full) {
        String app = cells.getFirst().app();
        List<WarmUp.Point> curve = IntStream.rangeClosed(1, 20)
                .mapToObj(i -> new WarmUp.Point(2 * i, "fruits", 100, i > 12, 24000.0 * i / (i + 2), .1))
                .toList();
        return new Result(
                Result.FORMAT,
                "default",
                startedAt,
                640,
                "./bottlenose run",
                Map.of("launches", "3"),
                new Machine("Example CPU", List.of(0, 1), 2, 8L << 30, "6.12.0", null, true),
                Map.of("Java", "25"),
                cells,
                comparisons,
                full ? List.of(new PathCost(2, 0, "pasta", around(.643), null, null)) : List.of(),
                full ? List.of(new Ceiling("fruits", Route.HOST, Map.of(), 50, 53262)) : List.of(),
                full ? List.of(new WarmUp(app, 0, true, 40, 31.0, curve)) : List.of(),
                full ? List.of(new Profile(0, "0.jfr", "0.html", null)) : List.of(),
                full
                        ? List.of(new ProfileDifference(
                                0,
                                2,
                                "0-2.html",
                                List.of(new ProfileDifference.Frame("futex_wake", .01, .08)),
                                List.of()))
                        : List.of(),
                full ? List.of(new SloResult(app, "fruits", "host", "p99=20ms", 18000.0)) : List.of(),
                full ? List.of(new Attachment("Gatling", "javascript:alert(1)")) : List.of(),
                List.of(),
                null,
                .004,
                List.of(),
                List.of(),
                List.of());
    }
}
