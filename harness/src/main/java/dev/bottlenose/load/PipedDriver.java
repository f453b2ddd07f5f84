package dev.bottlenose.load;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.bottlenose.evidence.Json;
import dev.bottlenose.evidence.Traffic;
import dev.bottlenose.rig.Child;
import dev.bottlenose.rig.Command;
import dev.bottlenose.rig.Processes;
import dev.bottlenose.rig.RunFailedException;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/** Speaks to a {@link Generator} over its process's pipes. Every wait has a limit. */
abstract class PipedDriver implements Driver {
    /** For a JVM to start beside a build or a warming app. */
    private static final Duration START_LIMIT = Duration.ofSeconds(60);

    /** The standard output belongs to the protocol, and a driver that has run out of memory is of no more use. */
    private static final List<String> PROTOCOL_JVM_ARGS = List.of(
            "-XX:+DisplayVMOutputToStderr", "-Xlog:disable", "-Xlog:all=warning:stderr", "-XX:+ExitOnOutOfMemoryError");

    private final Child child;
    private final Duration grace;

    /** Empty marks the end of the process's output. */
    private final BlockingQueue<Optional<String>> answers = new LinkedBlockingQueue<>();

    private final ExecutorService writer =
            Executors.newSingleThreadExecutor(Thread.ofPlatform().daemon().factory());
    private boolean ready;

    /** @param grace how much later than planned an answer may come before the process counts as hung */
    PipedDriver(Processes processes, Command command, Duration grace) {
        this.grace = grace;
        child = processes.start(command.withPipes());
        Thread.ofPlatform().daemon().name(command.name()).start(this::listen);
    }

    static List<String> jvmArgs(String... own) {
        return Stream.concat(PROTOCOL_JVM_ARGS.stream(), Stream.of(own)).toList();
    }

    @Override
    public ProcessHandle handle() {
        return child.handle();
    }

    @Override
    public synchronized Traffic run(Load load, Runnable atStart, Runnable atEnd) {
        var _ = new Script(load.workload());
        child.checkAlive();
        if (!ready) {
            expect(Generator.READY, START_LIMIT);
            ready = true;
        }
        say(Json.MAPPER.writeValueAsString(load));
        expect(Generator.START, load.openingTimeout().plus(load.leadIn()));
        // The window is seen through even if a callback throws, so that the process is fit for the next one.
        RuntimeException failure = null;
        try {
            atStart.run();
        } catch (RuntimeException e) {
            failure = e;
        }
        expect(Generator.END, load.duration());
        try {
            if (failure == null) {
                atEnd.run();
            }
        } catch (RuntimeException e) {
            failure = e;
        }
        say(Generator.DRAIN);
        String traffic = hear(load.timeout());
        if (failure != null) {
            throw failure;
        }
        return Json.MAPPER.readValue(traffic, Traffic.class);
    }

    @Override
    public void pin(List<Integer> cpus) {
        child.checkAlive();
        child.pin(cpus);
    }

    @Override
    public synchronized void hangUp() {
        if (ready) {
            say(Generator.HANG_UP);
            expect(Generator.HANG_UP, Duration.ZERO);
        }
    }

    @Override
    public void close() {
        child.close();
        writer.shutdownNow();
    }

    private void listen() {
        try (var lines = new BufferedReader(new InputStreamReader(child.stdout(), UTF_8))) {
            for (String line = lines.readLine(); line != null; line = lines.readLine()) {
                answers.add(Optional.of(line));
            }
        } catch (IOException closed) {
            // To the waiting thread a broken pipe is the same as one that ended.
        }
        answers.add(Optional.empty());
    }

    /** On another thread, because a write to a hung process blocks once the pipe is full. */
    private void say(String line) {
        writer.execute(() -> {
            try {
                child.stdin().write((line + "\n").getBytes(UTF_8));
                child.stdin().flush();
            } catch (IOException e) {
                answers.add(Optional.empty());
            }
        });
    }

    private void expect(String word, Duration planned) {
        String answer = hear(planned);
        if (!answer.equals(word)) {
            throw abandon("said \"" + answer + "\" in place of \"" + word + "\"");
        }
    }

    private String hear(Duration planned) {
        try {
            Optional<String> answer = answers.poll(planned.plus(grace).toNanos(), TimeUnit.NANOSECONDS);
            if (answer == null) {
                throw abandon("hangs: it is " + grace.toSeconds() + " s late with an answer");
            }
            return answer.orElseThrow(() -> {
                var _ = child.awaitExit(grace);
                child.checkAlive();
                return abandon("closed its output");
            });
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw abandon("was interrupted");
        }
    }

    private RunFailedException abandon(String what) {
        handle().destroyForcibly();
        return child.failure(what);
    }
}
