package dev.bottlenose.experiment;

import com.google.common.util.concurrent.Uninterruptibles;
import dev.bottlenose.rig.Processes;
import java.nio.file.Path;
import java.time.Duration;
import java.util.concurrent.CountDownLatch;

/** A run's processes, tied to the JVM's shutdown: Ctrl-C stops them all, then gives the run a moment to save what it has. */
final class Stoppable implements AutoCloseable {
    private static final Duration TIME_TO_SAVE = Duration.ofSeconds(5);

    private final Processes processes;
    private final CountDownLatch closed = new CountDownLatch(1);
    private final Thread hook = new Thread(this::stop, "bottlenose-stop");
    private volatile boolean stopping;

    Stoppable(Path folder) {
        processes = new Processes(folder.resolve("logs"));
        Runtime.getRuntime().addShutdownHook(hook);
    }

    Processes processes() {
        return processes;
    }

    boolean isStopping() {
        return stopping;
    }

    private void stop() {
        stopping = true;
        processes.close();
        var _ = Uninterruptibles.awaitUninterruptibly(closed, TIME_TO_SAVE);
    }

    @Override
    public void close() {
        processes.close();
        closed.countDown();
        try {
            Runtime.getRuntime().removeShutdownHook(hook);
        } catch (IllegalStateException _) {
            // The JVM is shutting down, and the hook is what ended the run.
        }
    }
}
