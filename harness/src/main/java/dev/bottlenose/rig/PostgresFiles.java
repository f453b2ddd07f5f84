package dev.bottlenose.rig;

import com.google.common.hash.Hashing;
import com.google.common.io.MoreFiles;
import com.google.common.io.RecursiveDeleteOption;
import com.google.common.io.Resources;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.net.URL;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.stream.Stream;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveInputStream;
import org.apache.commons.compress.compressors.xz.XZCompressorInputStream;

/** The PostgreSQL that ships with the harness, unpacked once for each user. */
final class PostgresFiles {

    private PostgresFiles() {}

    /** The folder with {@code bin}, {@code lib} and {@code share}. Its name changes with its content. */
    static synchronized Path home() {
        try {
            Path cache = UserCache.claim();
            byte[] archive = Resources.toByteArray(archive());
            Path home = cache.resolve("postgres-" + Hashing.crc32c().hashBytes(archive));
            Path count = Path.of(home + ".count");
            try (var lock = FileChannel.open(
                            cache.resolve("lock"), StandardOpenOption.CREATE, StandardOpenOption.WRITE);
                    var _ = lock.lock()) {
                // The count also shows whether a cleaner of old temporary files has been here.
                if (!Files.exists(count) || !Files.readString(count).equals(countFiles(home))) {
                    Files.deleteIfExists(count);
                    unpack(archive, home);
                    Files.writeString(count, countFiles(home));
                }
            }
            return home;
        } catch (IOException e) {
            throw new RunFailedException("Could not unpack PostgreSQL: " + e, e);
        }
    }

    private static URL archive() {
        String arch = System.getProperty("os.arch");
        return switch (arch) {
            case "amd64" -> Resources.getResource("postgres-linux-x86_64.txz");
            case "aarch64" -> Resources.getResource("postgres-linux-arm_64.txz");
            default ->
                throw new UnavailableException("The embedded PostgreSQL is built for amd64 and arm64, not " + arch
                        + ". Use a container engine and name an image.");
        };
    }

    private static String countFiles(Path home) throws IOException {
        try (Stream<Path> files = Files.exists(home) ? Files.walk(home) : Stream.empty()) {
            return Long.toString(files.count());
        }
    }

    private static void unpack(byte[] archive, Path home) throws IOException {
        if (Files.exists(home)) {
            MoreFiles.deleteRecursively(home, RecursiveDeleteOption.ALLOW_INSECURE);
        }
        try (var tar = new TarArchiveInputStream(new XZCompressorInputStream(new ByteArrayInputStream(archive)))) {
            for (TarArchiveEntry entry = tar.getNextEntry(); entry != null; entry = tar.getNextEntry()) {
                Path file = entry.resolveIn(home);
                MoreFiles.createParentDirectories(file);
                if (entry.isSymbolicLink()) {
                    Files.createSymbolicLink(file, Path.of(entry.getLinkName()));
                } else if (entry.isLink()) {
                    Files.createLink(file, home.resolve(entry.getLinkName()));
                } else if (!entry.isDirectory()) {
                    Files.copy(tar, file);
                }
            }
        }
        try (Stream<Path> files = Files.walk(home)) {
            for (Path file : files.filter(file -> !Files.isSymbolicLink(file)).toList()) {
                Files.setPosixFilePermissions(file, UserCache.READABLE);
            }
        }
    }
}
