package dev.bottlenose.microbench;

import dev.bottlenose.microbench.Point.Load;
import dev.bottlenose.microbench.Point.Pooled;
import dev.bottlenose.microbench.jmh.Backend;
import dev.bottlenose.microbench.jmh.Cores;
import dev.bottlenose.microbench.jmh.PoolKind;
import dev.bottlenose.microbench.jmh.Primitive;
import dev.bottlenose.microbench.jmh.Threads;
import dev.bottlenose.report.Figures;
import org.jspecify.annotations.Nullable;

/** What the tables and charts call things. */
final class Labels {
    private Labels() {}

    static String of(PoolKind pool) {
        return switch (pool) {
            case NONE -> "no pool";
            case AGROAL -> "Agroal";
            case HIKARI -> "HikariCP";
        };
    }

    static String of(Primitive primitive) {
        return switch (primitive) {
            case NONE -> "nothing";
            case PARK -> "unpark";
            case TRANSFER_QUEUE -> "LinkedTransferQueue";
            case SYNCHRONOUS_QUEUE -> "SynchronousQueue";
            case SEMAPHORE -> "Semaphore";
        };
    }

    static String waiter(@Nullable Cores cores) {
        return switch (cores) {
            case null -> "none";
            case ONE -> "parked, same core";
            case TWO -> "parked, other core";
            case ANY -> "parked, not pinned";
        };
    }

    /** Such as {@code 1 ms, 100 virtual on 50}. */
    static String load(Pooled point) {
        Load load = point.load();
        return latency(load) + ", " + load.clients() + (load.threads() == Threads.VIRTUAL ? " virtual" : "") + " on "
                + load.poolSize() + (load.awayMicros() == 0 ? ", no pause" : "")
                + (point.database() == Backend.POSTGRES ? ", PostgreSQL" : "");
    }

    private static String latency(Load load) {
        long micros = load.latencyMicros();
        return micros < 1000 ? micros + " µs" : Figures.number(micros / 1000.0) + " ms";
    }
}
