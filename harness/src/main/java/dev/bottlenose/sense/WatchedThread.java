package dev.bottlenose.sense;

import dev.bottlenose.evidence.Readings.HotThread;
import java.util.List;
import java.util.Optional;

/** One thread's {@code schedstat}: nanoseconds on a CPU, and nanoseconds waiting for one. */
final class WatchedThread implements AutoCloseable {
    private final String name;
    private final KernelFile schedstat;
    private String before = "0 0"; // Stays so for a thread born within the window.
    private String latest = "0 0";

    WatchedThread(Kernel kernel, String folder) {
        name = kernel.text(folder + "/comm").orElse("");
        schedstat = new KernelFile(kernel.path(folder + "/schedstat"));
    }

    /** False once the thread has died. */
    boolean read() {
        Optional<String> text = schedstat.text().filter(line -> !line.isEmpty());
        latest = text.orElse(latest);
        return text.isPresent();
    }

    void markStart() {
        before = latest;
    }

    /** A kernel built without scheduler statistics has no such file, or one of zeros. */
    boolean isCounted() {
        return !latest.startsWith("0 ");
    }

    HotThread times() {
        List<String> first = Fields.words(before);
        List<String> last = Fields.words(latest);
        return new HotThread(name, seconds(first.get(0), last.get(0)), seconds(first.get(1), last.get(1)));
    }

    private static double seconds(String firstNanos, String lastNanos) {
        return Math.max(0, Long.parseLong(lastNanos) - Long.parseLong(firstNanos)) / 1e9;
    }

    String name() {
        return name;
    }

    @Override
    public void close() {
        schedstat.close();
    }
}
