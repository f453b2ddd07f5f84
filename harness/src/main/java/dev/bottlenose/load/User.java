package dev.bottlenose.load;

import dev.bottlenose.evidence.ErrorKind;
import java.util.HashMap;
import java.util.Map;

/** Walks through flows on one connection, a step each time its {@link Window} says so, and judges the answers. */
final class User implements Connection.Listener {
    private final Window window;
    private final Connection connection;
    private final Tally tally;
    private final Uniques uniques;
    private final Map<String, String> variables = new HashMap<>();
    private Wire[] flow = {};
    private int position;
    private boolean waiting;
    private long intendedNanos;

    /** When it last sent a request, or last became free. */
    private long sinceNanos;

    User(Window window, Connection connection, Tally tally, Uniques uniques) {
        this.window = window;
        this.connection = connection;
        this.tally = tally;
        this.uniques = uniques;
        sinceNanos = System.nanoTime();
    }

    boolean isInFlow() {
        return position < flow.length;
    }

    long sinceNanos() {
        return sinceNanos;
    }

    /** Sends the next step, which is timed from {@code intendedNanos}. */
    void send(long intendedNanos, long nowNanos) {
        if (!isInFlow()) {
            flow = window.nextFlow();
            position = 0;
            variables.clear();
        }
        Wire wire = flow[position];
        if (!wire.isConstant() && !variables.containsKey(Step.UNIQUE)) {
            variables.put(Step.UNIQUE, uniques.next());
        }
        this.intendedNanos = intendedNanos;
        sinceNanos = nowNanos;
        waiting = true;
        connection.send(wire, wire.bytes(variables), this);
    }

    void timeOutIfSentBefore(long nanos) {
        if (waiting && sinceNanos - nanos <= 0) {
            connection.timeOut();
        }
    }

    @Override
    public void opened() {
        tally.opened(System.nanoTime());
    }

    @Override
    public void sent() {
        tally.sent();
    }

    @Override
    public void read(long nowNanos, int bytes) {
        tally.read(nowNanos, bytes);
    }

    @Override
    public void answered(long nowNanos, ResponseParser response) {
        Step step = flow[position].step();
        if (!step.request().accepts(response.status())) {
            failed(ErrorKind.STATUS, "answered " + response.status());
            return;
        }
        String lack = step.captures() ? step.capture(response.body(), variables) : null;
        if (lack != null) {
            failed(ErrorKind.CAPTURE, lack);
            return;
        }
        tally.succeeded(nowNanos, nowNanos - intendedNanos);
        position++;
        waiting = false;
        sinceNanos = nowNanos;
        window.free(this);
    }

    @Override
    public void failed(ErrorKind kind, String what) {
        tally.failed(kind, flow[position].step().toString(), what);
        position = flow.length;
        waiting = false;
        sinceNanos = System.nanoTime();
        if (kind == ErrorKind.CONNECT || kind == ErrorKind.NO_PORT) {
            window.freeAfterPause(this);
        } else {
            window.free(this);
        }
    }
}
