package dev.bottlenose.sense;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.function.LongSupplier;

/** What the sensors have asked to have read during one timed stretch. It reads; they interpret. */
final class Window implements AutoCloseable {
    /** Both edges fall under load, so they copy what they must, never block, and leave parsing for later. */
    interface Source extends AutoCloseable {
        void start();

        void stop();

        @Override
        void close();
    }

    private final Kernel kernel;
    private final LongSupplier nanoClock;
    private final List<Source> sources = new ArrayList<>();
    private final Cost cost = new Cost();
    private long startNanos;
    private long stopNanos;

    Window(Kernel kernel, LongSupplier nanoClock) {
        this.kernel = kernel;
        this.nanoClock = nanoClock;
    }

    <S extends Source> S add(S source) {
        sources.add(source);
        return source;
    }

    Counter counter(String file) {
        return add(new Counter(new KernelFile(kernel.path(file))));
    }

    <T> Gauge<T> gauge(Callable<T> source) {
        return add(new Gauge<>(source, cost));
    }

    void start() {
        cost.of(() -> {
            startNanos = nanoClock.getAsLong();
            sources.forEach(Source::start);
        });
    }

    void stop() {
        cost.of(() -> {
            stopNanos = nanoClock.getAsLong();
            sources.forEach(Source::stop);
        });
    }

    Kernel kernel() {
        return kernel;
    }

    double seconds() {
        return (stopNanos - startNanos) / 1e9;
    }

    Optional<Double> costSeconds() {
        return cost.seconds();
    }

    @Override
    public void close() {
        sources.forEach(Source::close);
    }
}
