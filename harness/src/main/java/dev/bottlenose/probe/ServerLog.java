package dev.bottlenose.probe;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.bottlenose.rig.Database;
import java.io.IOException;
import java.io.InputStream;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;

/** What PostgreSQL logs from now on. Closing takes that out of the log again, because it holds the requests' values. */
final class ServerLog implements AutoCloseable {
    private final Path file;
    private final long startBytes;

    ServerLog(Database database) throws IOException {
        file = Path.of("/proc/" + database.server().pid() + "/fd/2").toRealPath();
        startBytes = Files.size(file);
    }

    String read() throws IOException {
        try (InputStream in = Files.newInputStream(file)) {
            in.skipNBytes(startBytes);
            return new String(in.readAllBytes(), UTF_8);
        }
    }

    @Override
    public void close() throws IOException {
        try (FileChannel channel = FileChannel.open(file, StandardOpenOption.WRITE)) {
            channel.truncate(startBytes);
        }
    }
}
