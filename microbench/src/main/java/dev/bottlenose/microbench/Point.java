package dev.bottlenose.microbench;

import dev.bottlenose.microbench.jmh.Backend;
import dev.bottlenose.microbench.jmh.Cores;
import dev.bottlenose.microbench.jmh.NoWaiter;
import dev.bottlenose.microbench.jmh.ParkedWaiter;
import dev.bottlenose.microbench.jmh.PoolKind;
import dev.bottlenose.microbench.jmh.Pools;
import dev.bottlenose.microbench.jmh.Primitive;
import dev.bottlenose.microbench.jmh.Threads;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** One benchmark with one value for each of its parameters. */
sealed interface Point {
    int level();

    Class<?> benchmark();

    Map<String, Object> parameters();

    /** Names the point in progress lines and file names. */
    String id();

    /** The same work without the handoff, whose cost is subtracted. A control is its own. */
    Point control();

    /** A primitive alone. Its {@code cores} are null when nobody waits. */
    record Bare(Primitive primitive, @Nullable Cores cores) implements Point {
        @Override
        public int level() {
            return 1;
        }

        @Override
        public Class<?> benchmark() {
            return cores == null ? NoWaiter.class : ParkedWaiter.class;
        }

        @Override
        public Map<String, Object> parameters() {
            return cores == null ? Map.of("primitive", primitive) : Map.of("primitive", primitive, "cores", cores);
        }

        @Override
        public String id() {
            return (primitive + (cores == null ? "-no-waiter" : "-cores-" + cores)).toLowerCase(Locale.ROOT);
        }

        @Override
        public Bare control() {
            return new Bare(Primitive.NONE, cores);
        }
    }

    record Pooled(PoolKind pool, Backend database, Load load) implements Point {
        @Override
        public int level() {
            return database == Backend.STUB ? 2 : 3;
        }

        @Override
        public Class<?> benchmark() {
            return Pools.class;
        }

        @Override
        public Map<String, Object> parameters() {
            return Map.of(
                    "pool", pool,
                    "database", database,
                    "latencyMicros", load.latencyMicros(),
                    "threadsPerConnection", load.threadsPerConnection(),
                    "threads", load.threads(),
                    "poolSize", load.poolSize(),
                    "awayMicros", load.awayMicros());
        }

        @Override
        public String id() {
            return (pool + "-" + database + "-" + load.latencyMicros() + "us-" + load.clients() + "-" + load.threads()
                            + "-on-" + load.poolSize() + "-away-" + load.awayMicros() + "us")
                    .toLowerCase(Locale.ROOT);
        }

        @Override
        public Pooled control() {
            return new Pooled(PoolKind.NONE, database, load);
        }
    }

    /** What a pool is put under; see {@link Pools}. */
    record Load(long latencyMicros, double threadsPerConnection, Threads threads, int poolSize, long awayMicros) {
        long clients() {
            return Math.round(poolSize * threadsPerConnection);
        }
    }
}
