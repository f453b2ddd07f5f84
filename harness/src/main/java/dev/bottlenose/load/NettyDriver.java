package dev.bottlenose.load;

import dev.bottlenose.rig.Command;
import dev.bottlenose.rig.Processes;
import dev.bottlenose.scenario.BadInputException;
import java.time.Duration;
import java.util.List;
import java.util.function.UnaryOperator;

/** The default driver. It keeps its connections to each server from one window to the next. */
public final class NettyDriver extends PipedDriver {
    private static final int MAX_THREADS = 1024;

    /** Far more than a busy machine delays an answer, and still prompt for someone who is watching. */
    private static final Duration GRACE = Duration.ofSeconds(10);

    private static final List<String> JVM_ARGS = jvmArgs(
            // Almost nothing is allocated, so a small heap and a collector without threads of its own cost least.
            "-XX:+UseSerialGC",
            "-Xms32m",
            "-Xmn8m",
            "-Xmx1g",
            // It would leave a file in the temporary folder if it were killed.
            "-XX:-UsePerfData",
            "--sun-misc-unsafe-memory-access=allow",
            "-Dio.netty.leakDetection.level=disabled",
            "-Dio.netty.jfr.enabled=false",
            "-Dio.netty.allocator.maxCachedBufferCapacity=" + Dialer.READ_BYTES);

    private NettyDriver(Processes processes, Command command) {
        super(processes, command, GRACE);
    }

    /** Returns at once; the first window waits for the process to be ready. */
    public static NettyDriver start(Processes processes, int threads) {
        return start(processes, threads, Certificates.VERIFY);
    }

    public static NettyDriver start(Processes processes, int threads, Certificates certificates) {
        return start(processes, threads, certificates, command -> command);
    }

    /** The same with its command wrapped by {@code place}, as to put it in another network namespace. */
    public static NettyDriver start(
            Processes processes, int threads, Certificates certificates, UnaryOperator<Command> place) {
        if (threads < 1 || threads > MAX_THREADS) {
            throw new BadInputException("threads must be from 1 to " + MAX_THREADS + ", not " + threads);
        }
        List<String> args = List.of(Integer.toString(threads), certificates.name());
        return new NettyDriver(
                processes,
                place.apply(Command.java("netty-driver", NettyGenerator.class, JVM_ARGS, args))
                        .env("LC_MESSAGES", "C"));
    }
}
