package dev.bottlenose.microbench;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;

/** The async-profiler library in this jar, unpacked for JMH to load. */
record BundledProfiler(Path library) implements AutoCloseable {
    static BundledProfiler unpack() throws IOException {
        String os = System.getProperty("os.name");
        String arch = System.getProperty("os.arch");
        String platform = switch (os + " " + arch) {
            case "Linux amd64" -> "linux-x64";
            case "Linux aarch64" -> "linux-arm64";
            case "Mac OS X aarch64", "Mac OS X x86_64" -> "macos";
            default -> throw new IOException("async-profiler has no build for " + os + " on " + arch);
        };
        try (InputStream in = BundledProfiler.class.getResourceAsStream("/" + platform + "/libasyncProfiler.so")) {
            Path library = Files.createTempFile("libasyncProfiler", ".so");
            // JMH ends the JVM itself after some errors.
            library.toFile().deleteOnExit();
            return new BundledProfiler(Files.write(library, in.readAllBytes()));
        }
    }

    /** The options of JMH's {@code async} profiler, with this library added. */
    String options(String others) {
        return "libPath=" + library + (others.isEmpty() ? "" : ";" + others);
    }

    @Override
    public void close() throws IOException {
        Files.deleteIfExists(library);
    }
}
