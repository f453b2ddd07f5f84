package dev.bottlenose.microbench.jmh;

import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;

/** The CPU time of the JIT. The JVM's own figure is elapsed time, which includes waiting for a CPU. */
final class CompilerThreads {
    private static final Path THIS_THREAD = Path.of("/proc/thread-self/schedstat");

    private CompilerThreads() {}

    /** NaN where the kernel does not tell. */
    static double cpuMicros() throws IOException {
        if (!Files.exists(THIS_THREAD)) {
            return Double.NaN;
        }
        long nanos = 0;
        try (DirectoryStream<Path> threads = Files.newDirectoryStream(Path.of("/proc/self/task"))) {
            for (Path thread : threads) {
                nanos += compilerNanos(thread);
            }
        }
        return nanos / 1000.0;
    }

    private static long compilerNanos(Path thread) {
        try {
            if (!Files.readString(thread.resolve("comm")).contains(" Compiler")) {
                return 0;
            }
            String schedstat = Files.readString(thread.resolve("schedstat"));
            return Long.parseLong(schedstat.substring(0, schedstat.indexOf(' ')));
        } catch (IOException _) {
            // The thread ended after it was listed, which the compilers' do not.
            return 0;
        }
    }
}
