package dev.bottlenose.rig;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** The end of a log, for the message of a failure. */
final class LogTail {
    /** Enough for a stack trace's last cause, and little enough for a terminal. */
    private static final int LINES = 25;

    private static final int BYTES = 8192;

    private LogTail() {}

    static String of(Path log) {
        try (InputStream in = Files.newInputStream(log)) {
            in.skipNBytes(Math.max(0, Files.size(log) - BYTES));
            List<String> lines = new String(in.readNBytes(BYTES), UTF_8).lines().toList();
            return String.join("\n", lines.subList(Math.max(0, lines.size() - LINES), lines.size()));
        } catch (IOException e) {
            return "(unreadable: " + e + ")";
        }
    }
}
