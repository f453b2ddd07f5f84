package dev.bottlenose.probe;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.Preconditions;
import dev.bottlenose.evidence.Json;
import dev.bottlenose.probe.ProbeMain.Answer;
import dev.bottlenose.probe.ProbeMain.Order;
import dev.bottlenose.rig.Child;
import dev.bottlenose.rig.Command;
import dev.bottlenose.rig.Database;
import dev.bottlenose.rig.Processes;
import dev.bottlenose.rig.RunFailedException;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.time.Duration;
import java.util.List;

/** Does pgbench's part for any app: replays its statements, prepared, from a process of its own. */
public final class CeilingProbe implements AutoCloseable {
    /** The loop is a write and a read. The quick compiler has it in milliseconds, and then leaves the CPU alone. */
    private static final List<String> JVM = List.of("-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-Xmx256m");

    private final Child process;
    private final BufferedReader answers;

    private CeilingProbe(Child process) {
        this.process = process;
        answers = new BufferedReader(new InputStreamReader(process.stdout(), UTF_8));
    }

    public static CeilingProbe start(Processes processes) {
        return new CeilingProbe(processes.start(
                Command.java("ceiling-probe", ProbeMain.class, JVM, List.of()).withPipes()));
    }

    public ProcessHandle handle() {
        return process.handle();
    }

    /**
     * Connects over the current route, warms up, measures and disconnects. The database needs that many connections
     * to spare, and is not changed.
     *
     * @return requests' worth of statements per second
     * @throws RunFailedException if any statement or connection fails
     */
    public synchronized double measure(
            Database database, String db, Transcript transcript, int connections, Duration duration) {
        Preconditions.checkArgument(
                connections > 0 && duration.isPositive(), "connections and duration must be positive");
        Answer answer = ask(new Order(Login.to(database, db), transcript, connections, duration));
        if (answer.throughput() == null) {
            database.checkAlive();
            throw new RunFailedException("The ceiling probe failed: " + answer.failure());
        }
        return answer.throughput();
    }

    private Answer ask(Order order) {
        try {
            process.stdin().write((Json.MAPPER.writeValueAsString(order) + "\n").getBytes(UTF_8));
            process.stdin().flush();
            String line = answers.readLine();
            if (line == null) {
                throw process.failure("ended without an answer");
            }
            return Json.MAPPER.readValue(line, Answer.class);
        } catch (IOException e) {
            throw process.failure("could not be reached (" + e.getMessage() + ")");
        }
    }

    @Override
    public void close() {
        process.close();
    }
}
