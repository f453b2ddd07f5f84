package dev.bottlenose.load;

import static java.util.concurrent.TimeUnit.MILLISECONDS;
import static java.util.concurrent.TimeUnit.NANOSECONDS;

import io.netty.channel.EventLoop;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Future;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** One thread's share of a window: decides when each user sends, and when all is over. Lives on that thread. */
final class Window {
    /** Keeps a refused connection from becoming a busy loop. */
    private static final long RECONNECT_PAUSE_MILLIS = 20;

    /** Timeouts are looked for this often, which spares each request a timer of its own. */
    private static final long SWEEP_MILLIS = 50;

    private final EventLoop loop;
    private final Supplier<Wire[]> flows;
    private final @Nullable Timetable timetable;
    private final long timeoutNanos;
    private final Tally tally;
    private final List<User> users = new ArrayList<>();
    private final Deque<User> idle = new ArrayDeque<>();
    private final List<Future<?>> timers = new ArrayList<>();
    private final CompletableFuture<Tally> drained = new CompletableFuture<>();
    private boolean draining;
    private int unfinished;

    /** @param timetable null for a closed loop */
    Window(EventLoop loop, Supplier<Wire[]> flows, @Nullable Timetable timetable, long timeoutNanos, Tally tally) {
        this.loop = loop;
        this.flows = flows;
        this.timetable = timetable;
        this.timeoutNanos = timeoutNanos;
        this.tally = tally;
    }

    void begin(List<Connection> connections, Uniques uniques) {
        connections.forEach(connection -> users.add(new User(this, connection, tally, uniques)));
        timers.add(loop.scheduleWithFixedDelay(() -> timeOut(timeoutNanos), SWEEP_MILLIS, SWEEP_MILLIS, MILLISECONDS));
        if (timetable != null) {
            long first = Math.max(0, timetable.dueNanos() - System.nanoTime());
            timers.add(loop.scheduleAtFixedRate(this::sendWhatIsDue, first, timetable.tickNanos(), NANOSECONDS));
        }
        users.forEach(this::free);
    }

    /** Begins no more flows, and finishes at full speed those that have begun. Any thread may call this. */
    CompletableFuture<Tally> drain() {
        loop.execute(this::beginDrain);
        return drained;
    }

    private void beginDrain() {
        draining = true;
        unfinished = (int) users.stream().filter(User::isInFlow).count();
        timers.add(loop.schedule(() -> timeOut(0), timeoutNanos, NANOSECONDS));
        List<User> betweenSteps = idle.stream().filter(User::isInFlow).toList();
        idle.clear();
        betweenSteps.forEach(Window::sendNow);
        finishIfDrained();
    }

    Wire[] nextFlow() {
        return flows.get();
    }

    void free(User user) {
        if (draining && !user.isInFlow()) {
            unfinished--;
            finishIfDrained();
        } else if (draining || timetable == null) {
            sendNow(user);
        } else {
            // Flows under way go first. Otherwise all users would march through the steps together.
            if (user.isInFlow()) {
                idle.addFirst(user);
            } else {
                idle.addLast(user);
            }
            sendWhatIsDue();
        }
    }

    void freeAfterPause(User user) {
        if (draining) {
            free(user);
            return;
        }
        Runnable resume = () -> {
            if (!draining) {
                free(user);
            }
        };
        var _ = loop.schedule(resume, RECONNECT_PAUSE_MILLIS, MILLISECONDS);
    }

    private static void sendNow(User user) {
        long now = System.nanoTime();
        user.send(now, now);
    }

    private void sendWhatIsDue() {
        while (timetable != null && !idle.isEmpty()) {
            long now = System.nanoTime();
            long due = timetable.dueNanos();
            if (now - due < 0) {
                return;
            }
            timetable.advance();
            User user = idle.removeFirst();
            tally.lagged(now, Math.min(now - due, now - user.sinceNanos()));
            user.send(due, now);
        }
    }

    private void timeOut(long olderThanNanos) {
        long limit = System.nanoTime() - olderThanNanos;
        for (User user : users) {
            user.timeOutIfSentBefore(limit);
        }
    }

    private void finishIfDrained() {
        if (unfinished == 0) {
            timers.forEach(timer -> timer.cancel(false));
            drained.complete(tally);
        }
    }
}
