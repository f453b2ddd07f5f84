package dev.bottlenose.gatling;

import dev.bottlenose.evidence.ErrorKind;
import dev.bottlenose.evidence.Traffic;
import dev.bottlenose.load.Load;
import dev.bottlenose.load.Script;
import dev.bottlenose.load.Step;
import dev.bottlenose.load.Stretch;
import dev.bottlenose.load.Tally;
import dev.bottlenose.load.Timetable;
import dev.bottlenose.load.Uniques;
import java.util.List;
import java.util.SplittableRandom;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/** What all the virtual users of one simulation share: its clock, its timetable and its counts. */
final class Pass {
    private final Load load;
    private final Script script;
    private final Uniques uniques;
    private final SplittableRandom random;
    private final CompletableFuture<Stretch> begun = new CompletableFuture<>();
    private final CompletableFuture<Tally> tally = begun.thenApply(Tally::new);
    private @Nullable Timetable timetable;
    private volatile @Nullable Long drainNanos;

    Pass(Load load, Uniques uniques) {
        this.load = load;
        this.uniques = uniques;
        script = new Script(load.workload());
        random = new SplittableRandom(load.seed());
    }

    Load load() {
        return load;
    }

    List<List<Step>> flows() {
        return script.flows();
    }

    /** Completes when the first user starts, which is seconds after a cold Gatling does. */
    CompletableFuture<Stretch> begun() {
        return begun;
    }

    synchronized void begin() {
        if (!begun.isDone()) {
            Stretch stretch = Stretch.fromNow(load);
            Double rate = load.rate();
            timetable = rate == null ? null : new Timetable(stretch.beginNanos(), rate);
            begun.complete(stretch);
        }
    }

    void drain() {
        drainNanos = System.nanoTime();
    }

    boolean isDraining() {
        return drainNanos != null;
    }

    /** Whether the drain has used up its time. */
    boolean isOver() {
        Long since = drainNanos;
        return since != null && System.nanoTime() - since > load.timeout().toNanos();
    }

    synchronized int nextFlow() {
        return script.pick(random);
    }

    String nextUnique() {
        return uniques.next();
    }

    /** Claims the next send, and returns when it is due. */
    synchronized long nextDueNanos() {
        if (timetable == null) {
            return System.nanoTime();
        }
        long due = timetable.dueNanos();
        timetable.advance();
        return due;
    }

    synchronized void lagged(long nowNanos, long lagNanos) {
        tally.join().lagged(nowNanos, lagNanos);
    }

    synchronized void succeeded(long intendedNanos) {
        long now = System.nanoTime();
        tally.join().sent();
        tally.join().succeeded(now, now - intendedNanos);
    }

    synchronized void failed(ErrorKind kind, String request, String what) {
        if (kind != ErrorKind.CONNECT && kind != ErrorKind.NO_PORT) {
            tally.join().sent();
        }
        tally.join().failed(kind, request, what);
    }

    synchronized void opened() {
        tally.join().opened(System.nanoTime());
    }

    synchronized void read(long bytes) {
        tally.join().read(System.nanoTime(), bytes);
    }

    synchronized Traffic traffic() {
        return tally.join().traffic(load);
    }
}
