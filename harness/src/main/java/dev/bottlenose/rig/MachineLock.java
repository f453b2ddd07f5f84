package dev.bottlenose.rig;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Instant;
import java.time.temporal.ChronoUnit;

/** Keeps two runs from measuring each other. The kernel releases it however its holder ends. */
public final class MachineLock implements AutoCloseable {
    private static final String OVERRIDE = "BOTTLENOSE_LOCK";

    /** Not in the home or in TMPDIR, which differ between users. */
    private static final String SHARED_FILE = "/tmp/bottlenose.lock";

    private static final int DESCRIPTION_BYTES = 1024;

    private final FileChannel channel;
    private final String property;

    private MachineLock(FileChannel channel, String property) {
        this.channel = channel;
        this.property = property;
    }

    /** A refused run is told this description of the holder. */
    public static MachineLock acquire(String description) {
        return acquire(Path.of(System.getenv().getOrDefault(OVERRIDE, SHARED_FILE)), description);
    }

    static MachineLock acquire(Path file, String description) {
        String holder = description + " (pid " + ProcessHandle.current().pid() + ", user "
                + System.getProperty("user.name") + ", since " + Instant.now().truncatedTo(ChronoUnit.SECONDS) + ")";
        // Closing any descriptor of a file drops the process's lock on it, so a second run in this JVM must be refused
        // without opening the file. A system property is seen across class loaders.
        String property = "bottlenose.lock:" + file.toAbsolutePath().normalize();
        Object sibling = System.getProperties().putIfAbsent(property, holder);
        if (sibling != null) {
            throw refusal(sibling.toString());
        }
        try {
            return new MachineLock(lock(file, holder), property);
        } catch (IOException e) {
            System.clearProperty(property);
            throw new UnavailableException(
                    "Cannot use the lock file " + file + " (" + e + "). Set " + OVERRIDE + " to another file.");
        } catch (UnavailableException e) {
            System.clearProperty(property);
            throw e;
        }
    }

    private static FileChannel lock(Path file, String holder) throws IOException {
        try {
            Files.setPosixFilePermissions(Files.createFile(file), PosixFilePermissions.fromString("rw-rw-rw-"));
        } catch (FileAlreadyExistsException _) {
            // Opened below without O_CREAT, which fs.protected_regular refuses on another user's file in /tmp.
        }
        FileChannel channel = FileChannel.open(file, READ, WRITE, NOFOLLOW_LINKS);
        if (channel.tryLock() == null) {
            try (channel) {
                ByteBuffer text = ByteBuffer.allocate(DESCRIPTION_BYTES);
                channel.read(text);
                throw refusal(UTF_8.decode(text.flip()).toString().replaceAll("\\p{Cntrl}", " "));
            }
        }
        channel.truncate(0).write(UTF_8.encode(holder));
        return channel;
    }

    private static UnavailableException refusal(String holder) {
        return new UnavailableException("Another run holds this machine: " + holder + ". Wait for it, or set "
                + OVERRIDE + " to another lock file to run anyway; the two will disturb each other.");
    }

    @Override
    public void close() {
        if (channel.isOpen()) {
            try {
                channel.close();
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            } finally {
                System.clearProperty(property);
            }
        }
    }
}
