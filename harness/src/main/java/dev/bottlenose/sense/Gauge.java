package dev.bottlenose.sense;

import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.TimeUnit;

/** Samples a source between a window's edges, on a thread of its own, so that a slow source holds up nobody. */
final class Gauge<T> implements Window.Source {
    /** Pauses of one to two times this give a one-second window two samples, and lock onto no rhythm of the app. */
    private static final long PAUSE_MILLIS = 300;

    record Sample<T>(long nanos, T value) {}

    private final CountDownLatch started = new CountDownLatch(1);
    private final CountDownLatch stopped = new CountDownLatch(1);
    private final List<Sample<T>> samples = new CopyOnWriteArrayList<>();

    Gauge(Callable<T> source, Cost cost) {
        Thread.ofPlatform().daemon().name("gauge").start(() -> sampleUntilStopped(source, cost));
    }

    private void sampleUntilStopped(Callable<T> source, Cost cost) {
        try {
            started.await();
            long least = 0;
            while (!stopped.await(least + ThreadLocalRandom.current().nextLong(PAUSE_MILLIS), TimeUnit.MILLISECONDS)) {
                cost.of(() -> sample(source));
                least = PAUSE_MILLIS;
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private void sample(Callable<T> source) {
        T value;
        try {
            value = source.call();
        } catch (Exception e) {
            return; // A gauge without samples reads as null.
        }
        // A late answer describes the app after the load has gone.
        if (stopped.getCount() > 0) {
            samples.add(new Sample<>(System.nanoTime(), value));
        }
    }

    List<Sample<T>> samples() {
        return List.copyOf(samples);
    }

    List<T> values() {
        return samples.stream().map(Sample::value).toList();
    }

    @Override
    public void start() {
        started.countDown();
    }

    @Override
    public void stop() {
        stopped.countDown();
    }

    @Override
    public void close() {
        stopped.countDown();
        started.countDown();
    }
}
