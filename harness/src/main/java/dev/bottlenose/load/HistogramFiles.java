package dev.bottlenose.load;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.bottlenose.evidence.Latencies;
import dev.bottlenose.evidence.Traffic;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.HdrHistogram.Histogram;
import org.HdrHistogram.HistogramLogWriter;

/** Latencies in HdrHistogram's two standard formats, for its plotters and log tools. */
public final class HistogramFiles {
    private static final double MICROS_PER_MILLI = 1000;

    private HistogramFiles() {}

    /** An interval log with one interval for each window, laid end to end from time zero. Values are microseconds. */
    public static void writeHlog(List<Traffic> windows, Path file) throws IOException {
        // Through memory, because a PrintStream hides a full disk.
        var text = new ByteArrayOutputStream();
        var log = new HistogramLogWriter(new PrintStream(text, true, UTF_8));
        log.outputLogFormatVersion();
        log.outputComment("Values are microseconds; Interval_Max is milliseconds.");
        log.outputLegend();
        double seconds = 0;
        for (Traffic window : windows) {
            log.outputIntervalHistogram(
                    seconds, seconds + window.seconds(), window.latency().micros(), MICROS_PER_MILLI);
            seconds += window.seconds();
        }
        Files.write(file, text.toByteArray());
    }

    public static void writeHgrm(List<Traffic> windows, Path file) throws IOException {
        Files.writeString(file, hgrm(windows));
    }

    /** The percentile distribution of all the windows together, in milliseconds. */
    public static String hgrm(List<Traffic> windows) {
        Histogram micros =
                Latencies.merge(windows.stream().map(Traffic::latency).toList());
        var text = new ByteArrayOutputStream();
        micros.outputPercentileDistribution(new PrintStream(text, true, UTF_8), MICROS_PER_MILLI);
        return text.toString(UTF_8);
    }
}
