package dev.bottlenose.microbench.jmh;

import java.io.IOException;
import java.sql.SQLException;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.annotations.Warmup;

/**
 * Levels 2 and 3: borrows a second from a real pool. JMH's own threads can be neither a parameter nor new for each
 * task, so a {@link Crowd} does the borrowing and JMH's one thread counts it.
 */
@OutputTimeUnit(TimeUnit.SECONDS)
@Warmup(iterations = 2, time = 1)
@Measurement(iterations = 2, time = 1)
@Fork(
        value = 3,
        jvmArgsPrepend = {
            "--enable-native-access=ALL-UNNAMED",
            ForkProperties.NO_UNSAFE_WARNING,
            ForkProperties.KEEP_COMPILER_THREADS,
            // A heap that is small and touched already: page faults would pass for the kernel time of wake-ups.
            "-Xms128m",
            "-Xmx128m",
            "-XX:+AlwaysPreTouch",
            "-XX:+UseSerialGC",
            "-Dslf4j.internal.verbosity=ERROR"
        })
public class Pools {
    static final String APP_POOL_SIZE = "50";

    @Benchmark
    @OperationsPerInvocation(Crowd.BATCH)
    public void borrow(Load load, Counters counters) throws InterruptedException {
        load.crowd.awaitBatch();
    }

    @State(Scope.Benchmark)
    @SuppressWarnings("NullAway.Init") // JMH sets the parameters and calls start.
    public static class Load {
        /** Ten times the largest default; more threads than this measure the scheduler. */
        private static final int MAX_CLIENTS = 4000;

        /** Enough calls for the optimising compiler, which a 5 ms hold would not make within a short warm-up. */
        private static final int REHEARSAL_BATCHES = 100;

        /** Linux's default. It only sizes the control; reported hold times are measured. */
        private static final double TIMER_SLACK_MICROS = 50;

        @Param
        PoolKind pool;

        @Param("STUB")
        Backend database;

        @Param({"0", "50", "200", "1000", "5000"})
        long latencyMicros;

        @Param({"0.5", "1", "2", "4", "8"})
        double threadsPerConnection;

        @Param
        Threads threads;

        @Param(APP_POOL_SIZE)
        int poolSize;

        /**
         * The time from a client's return to its next borrow, in which a server writes a response and reads a request.
         * With none, a thread takes its own connection back before the waiter that it woke can run.
         */
        @Param("500")
        long awayMicros;

        private Crowd crowd;

        @Setup
        public void start(Tally tally) throws IOException, SQLException, InterruptedException {
            long clients = Math.round(poolSize * threadsPerConnection);
            if (poolSize < 1 || clients < 1 || clients > MAX_CLIENTS || latencyMicros < 0 || awayMicros < 0) {
                throw new IllegalArgumentException("poolSize x threadsPerConnection must be 1 to " + MAX_CLIENTS
                        + " threads, and latencyMicros and awayMicros at least 0");
            }
            Backend.Login login = database.login(latencyMicros);
            if (database == Backend.STUB) {
                rehearse();
            }
            int running = pool == PoolKind.NONE ? notQueued((int) clients) : (int) clients;
            crowd = crowd(login, poolSize, running, awayMicros, tally);
        }

        /** Few clients, so that the compiler gets a CPU, and a load at which some borrows wait and some do not. */
        private void rehearse() throws IOException, SQLException, InterruptedException {
            try (Crowd rehearsal = crowd(Backend.STUB.login(1), 4, 8, 1, new Tally())) {
                for (int i = 0; i < REHEARSAL_BATCHES; i++) {
                    rehearsal.awaitBatch();
                }
            }
        }

        /** What a sleep costs depends on how often the CPUs idle, so the control has to run at the pool's rate. */
        private int notQueued(int clients) {
            double hold = slept(latencyMicros);
            return hold == 0 ? clients : (int) Math.min(clients, Math.round(poolSize * (1 + slept(awayMicros) / hold)));
        }

        private static double slept(long micros) {
            return micros == 0 ? 0 : micros + TIMER_SLACK_MICROS;
        }

        private Crowd crowd(Backend.Login login, int size, int clients, long away, Tally tally) throws SQLException {
            int connections = pool == PoolKind.NONE ? clients : size;
            return new Crowd(
                    pool.open(login, connections), new Crowd.Shape(connections, clients, threads, away), tally);
        }

        @Setup(Level.Iteration)
        public void beginIteration() {
            crowd.forgetBatches();
        }

        @TearDown
        public void stop() throws SQLException {
            crowd.close();
        }
    }
}
