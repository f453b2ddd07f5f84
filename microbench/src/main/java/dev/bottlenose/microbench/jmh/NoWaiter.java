package dev.bottlenose.microbench.jmh;

import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** Level 1: what a return costs when nobody waits. One thread does it all, so there is no placement to vary. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
@Warmup(iterations = 2, time = 1)
@Measurement(iterations = 2, time = 1)
@Fork(value = 3, jvmArgsPrepend = ForkProperties.NO_UNSAFE_WARNING)
public class NoWaiter {
    @Param({"PARK", "TRANSFER_QUEUE", "SYNCHRONOUS_QUEUE", "SEMAPHORE"})
    Primitive primitive = Primitive.PARK;

    private Primitive.Channel channel = primitive.open();

    @Setup
    public void open() {
        channel = primitive.open();
    }

    @Benchmark
    public boolean give() {
        return channel.give().to(Thread.currentThread());
    }
}
