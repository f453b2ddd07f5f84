package dev.bottlenose.sense;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A file kept open, so that reading it again takes one system call and no path lookup. */
final class KernelFile implements AutoCloseable {
    /** The kernel hands out a long file nearly a page at a time, so a read shorter than this was the last. */
    private static final int SHORT_READ_BYTES = 512;

    private final @Nullable FileChannel channel;

    KernelFile(Path path) {
        channel = open(path);
    }

    private static @Nullable FileChannel open(Path path) {
        try {
            return FileChannel.open(path);
        } catch (IOException e) {
            return null;
        }
    }

    Optional<ByteBuffer> bytes() {
        if (channel == null) {
            return Optional.empty();
        }
        try {
            ByteBuffer buffer = ByteBuffer.allocate(SHORT_READ_BYTES);
            while (channel.read(buffer, buffer.position()) >= SHORT_READ_BYTES || !buffer.hasRemaining()) {
                if (buffer.remaining() < 8 * SHORT_READ_BYTES) {
                    buffer = ByteBuffer.allocate(16 * buffer.capacity()).put(buffer.flip());
                }
            }
            return Optional.of(buffer.flip());
        } catch (IOException e) {
            return Optional.empty();
        }
    }

    Optional<String> text() {
        return bytes().map(KernelFile::decode);
    }

    static String decode(ByteBuffer bytes) {
        return new String(bytes.array(), bytes.arrayOffset(), bytes.limit(), UTF_8);
    }

    @Override
    public void close() {
        try {
            if (channel != null) {
                channel.close();
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
