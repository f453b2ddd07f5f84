package dev.bottlenose.probe;

import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.LongAdder;

/** One measurement: fresh connections, each with a thread that replays the transcript in a closed loop. */
final class Replay {
    /** PostgreSQL plans a prepared statement five times before it keeps a plan; this covers a few statements. */
    private static final int WARM_TRANSACTIONS = 30;

    /** After the last connection is warm: several periods of a CPU quota, and time for the JIT to finish. */
    private static final Duration SETTLING = Duration.ofMillis(300);

    private final Login login;
    private final Script script;
    private final AtomicInteger unconnected;
    private final AtomicInteger cold;
    private final CompletableFuture<Void> connected = new CompletableFuture<>();
    private final CompletableFuture<Void> warm = new CompletableFuture<>();
    private final CompletableFuture<Void> stopped = new CompletableFuture<>();
    private final LongAdder roundTrips = new LongAdder();

    /** slirp4netns listens with a backlog of one, and leaves a crowd of connections waiting for minutes. */
    private final Semaphore logins = new Semaphore(2);

    private Replay(Login login, Script script, int connections) {
        this.login = login;
        this.script = script;
        unconnected = new AtomicInteger(connections);
        cold = new AtomicInteger(connections);
    }

    /** Plays the transcript once, on one connection. */
    static void rehearse(Login login, Transcript transcript) throws IOException {
        try (Session session = Session.open(login)) {
            for (List<byte[]> transaction : Script.compile(transcript, session).transactions()) {
                for (byte[] trip : transaction) {
                    session.roundTrip(trip);
                }
            }
        }
    }

    /** Requests' worth of statements per second. Any error on any connection ends it with no figure. */
    static double measure(Login login, Transcript transcript, int connections, Duration duration)
            throws IOException, InterruptedException {
        Script script;
        try (Session session = Session.open(login)) {
            script = Script.compile(transcript, session);
        }
        double tripsPerRequest = (double) script.roundTrips() / transcript.requests();
        return new Replay(login, script, connections).tripsPerSecond(connections, duration) / tripsPerRequest;
    }

    private double tripsPerSecond(int connections, Duration duration) throws IOException, InterruptedException {
        try (ExecutorService threads = Executors.newCachedThreadPool()) {
            try {
                for (int i = 0; i < connections; i++) {
                    // Spread over the transcript, so that a short window sees its whole mix.
                    int first = (int) ((long) i * script.transactions().size() / connections);
                    threads.execute(() -> play(first));
                }
                CompletableFuture.anyOf(warm, stopped).get();
                keepPlaying(SETTLING);
                long startNanos = System.nanoTime();
                long before = roundTrips.sum();
                keepPlaying(duration);
                return (roundTrips.sum() - before) * 1e9 / (System.nanoTime() - startNanos);
            } catch (ExecutionException e) {
                throw new IOException(e.getCause() == null ? null : e.getCause().getMessage(), e);
            } finally {
                stopped.complete(null);
                connected.complete(null);
            }
        }
    }

    /** Returns when the time is up, and throws as soon as a connection fails. */
    private void keepPlaying(Duration duration) throws ExecutionException, InterruptedException {
        try {
            stopped.get(duration.toNanos(), TimeUnit.NANOSECONDS);
        } catch (TimeoutException expected) {
            // Only a failure stops the replay before its time.
        }
    }

    private Session open() throws IOException {
        logins.acquireUninterruptibly();
        try {
            return Session.open(login);
        } finally {
            logins.release();
        }
    }

    private void play(int first) {
        try (Session session = open()) {
            for (byte[] preparation : script.preparations()) {
                session.roundTrip(preparation);
            }
            // Load on the first connections would starve the logins of the rest.
            arrive(unconnected, connected);
            connected.join();
            List<List<byte[]>> transactions = script.transactions();
            for (long played = 0; !stopped.isDone(); played++) {
                for (byte[] trip : transactions.get((int) ((first + played) % transactions.size()))) {
                    session.roundTrip(trip);
                    roundTrips.increment();
                }
                if (played == WARM_TRANSACTIONS) {
                    arrive(cold, warm);
                }
            }
        } catch (IOException | RuntimeException e) {
            stopped.completeExceptionally(e);
        }
    }

    private static void arrive(AtomicInteger missing, CompletableFuture<Void> all) {
        if (missing.decrementAndGet() == 0) {
            all.complete(null);
        }
    }
}
