package dev.bottlenose.microbench;

import java.io.IOException;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.openjdk.jmh.Main;

/** JMH's command line, except that {@code -prof async} needs no {@code libPath}. */
public final class Benchmarks {
    private static final Pattern ASYNC_WITHOUT_LIBRARY = Pattern.compile("async:?(?!.*libPath=)(.*)");

    private Benchmarks() {}

    public static void main(String[] args) throws IOException {
        for (int i = 1; i < args.length; i++) {
            Matcher async = ASYNC_WITHOUT_LIBRARY.matcher(args[i]);
            if (args[i - 1].equals("-prof") && async.matches()) {
                try (BundledProfiler profiler = BundledProfiler.unpack()) {
                    args[i] = "async:" + profiler.options(async.group(1));
                    Main.main(args);
                    return;
                }
            }
        }
        Main.main(args);
    }
}
