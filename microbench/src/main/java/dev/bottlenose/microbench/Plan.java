package dev.bottlenose.microbench;

import static dev.bottlenose.microbench.jmh.Threads.PLATFORM;
import static dev.bottlenose.microbench.jmh.Threads.VIRTUAL;

import dev.bottlenose.microbench.Point.Bare;
import dev.bottlenose.microbench.Point.Load;
import dev.bottlenose.microbench.Point.Pooled;
import dev.bottlenose.microbench.jmh.Backend;
import dev.bottlenose.microbench.jmh.Cores;
import dev.bottlenose.microbench.jmh.PoolKind;
import dev.bottlenose.microbench.jmh.Primitive;
import dev.bottlenose.microbench.jmh.Threads;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;

/** The points of a run, in groups that are compared with each other and therefore run next to each other. */
record Plan(List<List<Point>> groups) {
    /** The apps' pool, under the 100 connections of the default scenario. */
    static final Load REFERENCE = new Load(1000, 2, PLATFORM, 50, 500);

    /** So few connections that PostgreSQL, the relay and the clients leave two cores mostly idle at 1 ms. */
    private static final int CHECK_POOL_SIZE = 8;

    private static final List<Long> LATENCIES_MICROS = List.of(0L, 50L, 200L, 1000L, 5000L);
    private static final List<Double> THREADS_PER_CONNECTION = List.of(0.5, 1.0, 2.0, 4.0, 8.0);

    static Plan of(Set<Integer> levels, boolean fullGrid) {
        List<List<Point>> groups = new ArrayList<>();
        if (levels.contains(1)) {
            groups.add(Stream.of(Primitive.values())
                    .filter(primitive -> primitive != Primitive.NONE)
                    .<Point>map(primitive -> new Bare(primitive, null))
                    .toList());
            for (Cores cores : Cores.available()) {
                groups.add(Stream.of(Primitive.values())
                        .<Point>map(primitive -> new Bare(primitive, cores))
                        .toList());
            }
        }
        if (levels.contains(2)) {
            for (Load load : fullGrid ? grid() : selection()) {
                groups.add(Stream.of(PoolKind.values())
                        .<Point>map(pool -> new Pooled(pool, Backend.STUB, load))
                        .toList());
            }
            // The loop of a naive benchmark, to show what it gets wrong.
            groups.add(pools(Backend.STUB, new Load(1000, 2, PLATFORM, REFERENCE.poolSize(), 0))
                    .toList());
        }
        if (levels.contains(3)) {
            for (long latency : fullGrid ? LATENCIES_MICROS : List.of(1000L, 5000L)) {
                Load load = new Load(latency, 4, PLATFORM, CHECK_POOL_SIZE, REFERENCE.awayMicros());
                groups.add(Stream.concat(pools(Backend.STUB, load), pools(Backend.POSTGRES, load))
                        .toList());
            }
        }
        return new Plan(groups);
    }

    /** Each leaves the reference load in one direction. */
    private static List<Load> selection() {
        return List.of(
                load(200, 2, PLATFORM),
                REFERENCE,
                load(5000, 2, PLATFORM),
                load(1000, 1, PLATFORM),
                load(1000, 8, PLATFORM),
                load(1000, 2, VIRTUAL));
    }

    private static List<Load> grid() {
        List<Load> loads = new ArrayList<>();
        for (Threads threads : Threads.values()) {
            for (double perConnection : THREADS_PER_CONNECTION) {
                LATENCIES_MICROS.forEach(latency -> loads.add(load(latency, perConnection, threads)));
            }
        }
        return loads;
    }

    private static Load load(long latencyMicros, double threadsPerConnection, Threads threads) {
        return new Load(latencyMicros, threadsPerConnection, threads, REFERENCE.poolSize(), REFERENCE.awayMicros());
    }

    private static Stream<Point> pools(Backend database, Load load) {
        return Stream.of(new Pooled(PoolKind.AGROAL, database, load), new Pooled(PoolKind.HIKARI, database, load));
    }

    List<Point> points() {
        return groups.stream().flatMap(List::stream).toList();
    }

    /** The order of one round. Shuffling turns the machine's drift into noise, which the intervals then show. */
    List<Point> round(int seed) {
        Random random = new Random(seed);
        return shuffled(groups, random).stream()
                .flatMap(group -> shuffled(group, random).stream())
                .toList();
    }

    private static <T> List<T> shuffled(List<T> items, Random random) {
        List<T> copy = new ArrayList<>(items);
        Collections.shuffle(copy, random);
        return copy;
    }
}
