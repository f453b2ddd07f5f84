package dev.bottlenose.microbench.jmh;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.annotations.Warmup;

/**
 * Level 1: what it costs to wake a thread that is asleep in the kernel. The score is the giver's time.
 *
 * <p>A ping-pong would not measure this: the queues spin before they park, so two busy threads never sleep. Here the
 * giver pauses, outside the timed part, until the waiter has parked.
 */
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
@Warmup(iterations = 2, time = 1)
@Measurement(iterations = 2, time = 1)
@Fork(
        value = 3,
        jvmArgsPrepend = {
            "--enable-native-access=ALL-UNNAMED",
            ForkProperties.NO_UNSAFE_WARNING,
            ForkProperties.KEEP_COMPILER_THREADS
        })
public class ParkedWaiter {
    @Benchmark
    public boolean give(Pair pair, Counters counters) {
        return pair.give();
    }

    @State(Scope.Benchmark)
    @SuppressWarnings("NullAway.Init") // JMH calls start first.
    public static class Pair {
        /** With timer slack, ten times what a waiter needs to spin and park. */
        private static final long PAUSE_MICROS = 20;

        @Param
        Primitive primitive;

        @Param({"ONE", "TWO"})
        Cores cores;

        private Tally tally;
        private Primitive.Channel channel;
        private Thread waiter;
        private volatile long givenAtNanos;
        private volatile boolean inFlight;

        @Setup
        public void start(Tally tally) {
            this.tally = tally;
            channel = primitive.open();
            CompletableFuture<Void> pinned = new CompletableFuture<>();
            waiter = Thread.ofPlatform().name("waiter").daemon().start(() -> {
                try {
                    cores.pinWaiter();
                    pinned.complete(null);
                    takeUntilInterrupted();
                } catch (RuntimeException e) {
                    pinned.completeExceptionally(e);
                }
            });
            pinned.join();
            cores.pinGiver();
            if (cores != Cores.ANY && !cores.pins()) {
                System.out.println("Only Linux can pin threads: this fork runs as cores=ANY.");
            }
        }

        @Setup(Level.Invocation)
        public void letTheWaiterPark() {
            do {
                Sleep.atLeastMicros(PAUSE_MICROS);
            } while (inFlight || waiter.getState() != Thread.State.TIMED_WAITING);
            tally.operations.increment();
        }

        boolean give() {
            givenAtNanos = System.nanoTime();
            inFlight = true;
            boolean taken = channel.give().to(waiter);
            if (!taken) {
                inFlight = false;
            }
            return taken;
        }

        private void takeUntilInterrupted() {
            try {
                while (true) {
                    if (channel.take().await() && inFlight) {
                        tally.record(Distribution.HANDOFF, System.nanoTime() - givenAtNanos);
                        tally.wakeUps.increment();
                        inFlight = false;
                    }
                }
            } catch (InterruptedException _) {
                Thread.currentThread().interrupt();
            }
        }

        @TearDown
        public void stop() throws InterruptedException {
            waiter.interrupt();
            waiter.join();
        }
    }
}
