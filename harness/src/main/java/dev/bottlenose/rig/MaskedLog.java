package dev.bottlenose.rig;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.function.UnaryOperator;

/**
 * The output of a program that may print secrets. It goes to a scratch file, and reaches the run's folder only masked,
 * when the program has ended.
 */
final class MaskedLog {
    /** Of each launch. A service that logs every request would otherwise fill the run's folder. */
    private static final int KEPT_BYTES = 1 << 20;

    private final RandomAccessFile raw;
    private final Path published;
    private final UnaryOperator<String> mask;
    private boolean done;

    /** The scratch file is held open, because an interrupted run removes it before its apps are closed. */
    MaskedLog(Path scratch, Path published, UnaryOperator<String> mask) throws IOException {
        raw = new RandomAccessFile(scratch.toFile(), "r");
        this.published = published;
        this.mask = mask;
    }

    synchronized void publish() {
        if (done) {
            return;
        }
        done = true;
        try (raw) {
            byte[] bytes = new byte[(int) Math.min(raw.length(), KEPT_BYTES)];
            raw.seek(raw.length() - bytes.length);
            raw.readFully(bytes);
            String text = new String(bytes, UTF_8);
            // A line that was cut may begin with half a secret.
            String whole = bytes.length < KEPT_BYTES ? text : text.substring(text.indexOf('\n') + 1);
            Files.writeString(published, mask.apply(whole), StandardOpenOption.CREATE, StandardOpenOption.APPEND);
        } catch (IOException e) {
            throw new UncheckedIOException("Cannot write " + published + ": " + e.getMessage(), e);
        }
    }
}
