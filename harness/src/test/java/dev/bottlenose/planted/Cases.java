package dev.bottlenose.planted;

import static dev.bottlenose.planted.App.java;
import static dev.bottlenose.planted.App.python;
import static dev.bottlenose.result.Component.APP;
import static dev.bottlenose.result.Component.DATABASE;
import static dev.bottlenose.result.Component.FORWARDER;
import static dev.bottlenose.result.Component.LOAD;
import static dev.bottlenose.result.Component.MACHINE;
import static dev.bottlenose.scenario.Option.CONNECTIONS;
import static dev.bottlenose.scenario.Option.CPUS_APP;
import static dev.bottlenose.scenario.Option.CPUS_DB;
import static dev.bottlenose.scenario.Option.CPUS_LOAD;
import static dev.bottlenose.scenario.Option.DELAY;
import static dev.bottlenose.scenario.Option.DURATION;
import static dev.bottlenose.scenario.Option.FIREWALL_RULES;
import static dev.bottlenose.scenario.Option.NETWORK;
import static dev.bottlenose.scenario.Option.QUOTA;
import static dev.bottlenose.scenario.Option.RATE;
import static dev.bottlenose.scenario.Option.WARMUP;

import dev.bottlenose.planted.Case.Surroundings;
import dev.bottlenose.planted.Expectation.Defect;
import dev.bottlenose.planted.Expectation.Healthy;
import dev.bottlenose.planted.Expectation.Limit;
import dev.bottlenose.result.Component;
import dev.bottlenose.result.Problem.Kind;
import dev.bottlenose.result.Resource;
import java.util.List;
import java.util.stream.Stream;

/**
 * Every case. Unless one says otherwise, 16 connections drive an app on CPU A, and all else shares CPU B. A thousand
 * rounds of hashing take a few microseconds.
 */
final class Cases {
    private Cases() {}

    static List<Case> all() {
        return Stream.of(controls(), inTheApp(), inTheDatabase(), onThePath(), outside(), defects())
                .flatMap(List::stream)
                .toList();
    }

    private static List<Case> controls() {
        Healthy busy = new Healthy(new Limit(APP, Resource.CPU));
        return List.of(
                Case.of(
                                "healthy-java",
                                "Two equal Java services that compute and look up a row",
                                busy,
                                java("hashThousands=200", "lookups=1").pool(8).metrics(),
                                java("hashThousands=200", "lookups=1").pool(8))
                        .with(WARMUP, "2s"),
                Case.of("healthy-python", "A Python service that computes", busy, python("--squares=5000")),
                Case.of(
                                "healthy-writer",
                                "A table grows, and no statement gets slower for it",
                                busy,
                                java("hashThousands=300", "insertRows=1").pool(4))
                        .with(WARMUP, "2s"),
                Case.of(
                                "healthy-rate",
                                "A fixed rate that the service meets with ease",
                                new Healthy(new Limit(LOAD, Resource.RATE)),
                                python("--squares=2000"))
                        .with(RATE, 400));
    }

    private static List<Case> inTheApp() {
        Limit pool = new Limit(APP, Resource.POOL);
        Limit waiting = new Limit(APP, Resource.WAIT);
        return List.of(
                Case.of(
                                "app-cpu-shared",
                                "Heavy computing, with every component on both CPUs",
                                new Limit(APP, Resource.CPU),
                                java("hashThousands=600", "lookups=1").pool(8))
                        .with(CPUS_APP, "A,B")
                        .with(CPUS_DB, "A,B")
                        .with(CPUS_LOAD, "A,B"),
                Case.of(
                                "app-thread",
                                "One worker thread computes, with two CPUs to use",
                                new Limit(APP, Resource.THREAD),
                                java("hashThousands=800").workers(1))
                        .with(CPUS_APP, "A,B"),
                Case.of(
                                "app-quota",
                                "A quota of 0.6 cores on a Python service",
                                new Limit(APP, Resource.QUOTA),
                                python("--squares=5000"))
                        .with(QUOTA, "app=0.6"),
                Case.of(
                        "app-gc",
                        "A cache fills most of the heap, and requests make garbage",
                        new Limit(APP, Resource.GC),
                        java("cacheMegabytes=42", "garbageKilobytes=200")),
                Case.of(
                        "app-pool",
                        "2 pooled connections, held over a 4 ms call; with metrics",
                        pool,
                        java("holdConnectionMillis=4").pool(2).metrics()),
                Case.of(
                                "app-pool-unseen",
                                "5 pooled connections, each in a transaction over an 8 ms call",
                                pool,
                                java("holdTransactionMillis=8").pool(5))
                        .with(CONNECTIONS, 24),
                Case.of(
                        "app-lock",
                        "A monitor held for 2 ms, before a pool that is mostly idle",
                        waiting,
                        java("lockedMillis=2", "lookups=1").pool(4)),
                Case.of(
                        "app-sleep",
                        "A Python service sleeps 45 ms: ACKs are delayed, but Nagle is off",
                        waiting,
                        python("--sleep-millis=45")),
                Case.of(
                                "app-workers",
                                "4 worker threads that each block for 5 ms",
                                waiting,
                                java("sleepMillis=5").workers(4))
                        .with(CONNECTIONS, 32));
    }

    private static List<Case> inTheDatabase() {
        Limit lock = new Limit(DATABASE, Resource.LOCK);
        return List.of(
                Case.of(
                        "database-cpu",
                        "A query hashes 2,000 rows, behind a full pool",
                        new Limit(DATABASE, Resource.CPU),
                        java("scanRows=2000").pool(4).metrics()),
                Case.of(
                                "database-quota",
                                "A quota of 0.3 cores on the database",
                                new Limit(DATABASE, Resource.QUOTA),
                                java("scanRows=500").pool(16))
                        .with(QUOTA, "db=0.3"),
                Case.of(
                                "database-lock",
                                "Every transaction holds the same row for 1 ms",
                                lock,
                                java("holdRowMillis=1").pool(12))
                        .with(CONNECTIONS, 12),
                Case.of(
                        "lock-behind-pool",
                        "A row held for 2 ms fills a pool of 4",
                        lock,
                        java("holdRowMillis=2").pool(4).metrics()));
    }

    private static List<Case> onThePath() {
        Limit delay = new Limit(Component.NETWORK, Resource.DELAY);
        return List.of(
                Case.of(
                                "forwarder-behind-pool",
                                "A quota of 0.1 cores on the forwarder fills a pool of 4",
                                new Limit(FORWARDER, Resource.QUOTA),
                                java("lookups=3").pool(4).metrics())
                        .with(NETWORK, "auto")
                        .with(QUOTA, "forwarder=0.1"),
                Case.of(
                                "forwarder-cpu",
                                "The relay copies 256 KB a request, on the database's CPU",
                                new Limit(FORWARDER, Resource.CPU),
                                java("fetchKilobytes=256").pool(4))
                        .with(NETWORK, "relay"),
                Case.of(
                                "firewall",
                                "10,000 firewall rules, and five statements a request",
                                new Limit(Component.NETWORK, Resource.CPU),
                                java("lookups=5").pool(4))
                        .with(FIREWALL_RULES, 10_000),
                Case.of(
                                "delay-behind-pool",
                                "3 ms added to each round trip fills a pool of 4",
                                delay,
                                java("lookups=2").pool(4).metrics())
                        .with(DELAY, "3ms"),
                Case.of(
                        "nagle",
                        "A Python service writes head and body apart, with Nagle on",
                        delay,
                        python("--nagle")));
    }

    private static List<Case> outside() {
        Limit driver = new Limit(LOAD, Resource.CPU);
        return List.of(
                Case.of(
                        "load-cpu",
                        "Answers of 50,000 chunks, cheap to send and dear to parse",
                        driver,
                        python("--chunks=50000")),
                Case.of("load-quota", "A quota of 0.1 cores on the load driver", driver, java())
                        .with(QUOTA, "load=0.1"),
                Case.of(
                                "load-concurrency",
                                "One connection, so that app and database take turns",
                                new Limit(LOAD, Resource.CONCURRENCY),
                                java("hashThousands=150", "scanRows=700").pool(4))
                        .with(CONNECTIONS, 1),
                Case.of(
                                "machine-cpu",
                                "Three busy processes on the CPU of a Python service",
                                new Limit(MACHINE, Resource.CPU),
                                python("--squares=3000"))
                        .with(CONNECTIONS, 4)
                        .in(Surroundings.HOGS));
    }

    private static List<Case> defects() {
        Defect drift = new Defect(Kind.DRIFT);
        Defect unequal = new Defect(Kind.UNEQUAL_WORK);
        return List.of(
                Case.of(
                        "errors",
                        "One request in 50 is answered with 500",
                        new Defect(Kind.ERRORS),
                        java("hashThousands=100", "failOneIn=50")),
                Case.of(
                                "not-warm",
                                "A JVM with both compilers is measured from its first request",
                                new Defect(Kind.NOT_WARM),
                                java("lookups=1").pool(4).jvm("-XX:TieredStopAtLevel=4"))
                        .with(WARMUP, "0"),
                Case.of(
                                "drift-table",
                                "Each request adds 20 rows to a table, and totals it",
                                drift,
                                java("insertAndTotalRows=20").pool(4))
                        .with(CONNECTIONS, 4),
                Case.of(
                                "drift-memory",
                                "Each request adds to a list in memory, and searches it",
                                drift,
                                python("--remember=10"))
                        .with(DURATION, "3s"),
                Case.of(
                                "unequal-responses",
                                "One service answers with 3 items, the other with 2",
                                unequal,
                                python("--items=3"),
                                python("--items=2"))
                        .with(WARMUP, "500ms")
                        .with(DURATION, "500ms"),
                Case.of(
                                "unequal-sql",
                                "Equal answers, from one statement and from two",
                                unequal,
                                java("lookups=1").pool(4),
                                java("lookups=2").pool(4))
                        .with(WARMUP, "500ms")
                        .with(DURATION, "500ms"),
                Case.of(
                                "ports-exhausted",
                                "A new connection to a back end for each request, and 400 ports",
                                new Defect(Kind.PORTS_EXHAUSTED),
                                python("--call-backend"))
                        .with(CONNECTIONS, 4)
                        .in(Surroundings.FEW_PORTS));
    }
}
