package dev.bottlenose.rig;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.bottlenose.scenario.Secrets;
import java.io.File;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.StandardOpenOption;
import java.time.Duration;

/**
 * The output of a program that may print secrets. It goes to a scratch file, and reaches the run's folder only masked, once the
 * program has been stopped, whether by the harness or by its {@link Watcher}.
 */
record MaskedLog(File scratch, File published, Secrets secrets) implements Leftover {
    /** Of each launch. A service that logs every request would otherwise fill the run's folder. */
    private static final int KEPT_BYTES = 1 << 20;

    @Override
    public void remove(Duration grace) {
        try (var raw = new RandomAccessFile(scratch, "r")) {
            long length = raw.length();
            byte[] bytes = new byte[(int) Math.min(length, KEPT_BYTES)];
            raw.seek(length - bytes.length);
            raw.readFully(bytes);
            String text = new String(bytes, UTF_8);
            // A line that was cut may begin with half a secret.
            String whole = bytes.length < KEPT_BYTES ? text : text.substring(text.indexOf('\n') + 1);
            Files.writeString(
                    published.toPath(), secrets.mask(whole), StandardOpenOption.CREATE, StandardOpenOption.APPEND);
        } catch (IOException e) {
            throw new UncheckedIOException("Cannot write " + published + ": " + e.getMessage(), e);
        }
    }
}
