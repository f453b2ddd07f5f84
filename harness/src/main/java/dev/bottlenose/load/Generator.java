package dev.bottlenose.load;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.util.concurrent.Uninterruptibles;
import dev.bottlenose.evidence.Json;
import dev.bottlenose.evidence.Traffic;
import java.io.BufferedReader;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;

/**
 * The far end of a {@code Driver}, inside its process. For each window the harness writes a {@link Load} as one line
 * of JSON; the process writes {@code start} and {@code end}; the harness writes {@code drain}; and the process writes
 * the {@link Traffic}.
 */
public interface Generator {
    String READY = "ready";
    String START = "start";
    String END = "end";
    String DRAIN = "drain";

    /** In place of a load. The process repeats it when it has no connection left. */
    String HANG_UP = "hang up";

    default void hangUp() {}

    /** As {@code Driver.run}. */
    Traffic run(Load load, Runnable atStart, Runnable atEnd);

    /** Answers on the standard streams, and ends the process when the harness has gone, even in mid-window. */
    static void serve(Generator generator) {
        PrintStream answers = new PrintStream(new FileOutputStream(FileDescriptor.out), true, UTF_8);
        System.setOut(System.err);
        Thread.setDefaultUncaughtExceptionHandler((_, failure) -> {
            failure.printStackTrace(System.err);
            Runtime.getRuntime().halt(1);
        });
        BlockingQueue<String> orders = new LinkedBlockingQueue<>();
        Thread.ofPlatform().name("orders").start(() -> {
            new BufferedReader(new InputStreamReader(System.in, UTF_8)).lines().forEach(orders::add);
            Runtime.getRuntime().halt(0);
        });
        var loads = Json.MAPPER.readerFor(Load.class);
        var traffics = Json.MAPPER.writerFor(Traffic.class);
        answers.println(READY);
        while (true) {
            String order = Uninterruptibles.takeUninterruptibly(orders);
            if (order.equals(HANG_UP)) {
                generator.hangUp();
                answers.println(HANG_UP);
                continue;
            }
            Load load = loads.readValue(order);
            Traffic traffic = generator.run(load, () -> answers.println(START), () -> {
                answers.println(END);
                var _ = Uninterruptibles.takeUninterruptibly(orders);
            });
            answers.println(traffics.writeValueAsString(traffic));
        }
    }
}
