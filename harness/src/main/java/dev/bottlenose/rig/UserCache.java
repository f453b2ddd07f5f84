package dev.bottlenose.rig;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import java.io.IOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermission;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Set;

/**
 * The one folder that outlasts a run. It is in the temporary folder, since a home may be read-only and root's is closed to
 * the user that PostgreSQL runs as.
 */
final class UserCache {
    static final Set<PosixFilePermission> READABLE = PosixFilePermissions.fromString("rwxr-xr-x");

    private UserCache() {}

    /** Programs and commands are run from here, so nobody else may have made the folder or be able to write to it. */
    static Path claim() throws IOException {
        Path cache = Path.of(System.getProperty("java.io.tmpdir"), ".bottlenose-cache-" + Account.uid());
        try {
            Files.createDirectory(cache, PosixFilePermissions.asFileAttribute(READABLE));
        } catch (FileAlreadyExistsException _) {
            if (!Files.isDirectory(cache, NOFOLLOW_LINKS)
                    || !Files.getAttribute(cache, "unix:uid", NOFOLLOW_LINKS).equals(Account.uid())
                    || !READABLE.containsAll(Files.getPosixFilePermissions(cache))) {
                throw new UnavailableException(cache + " is not this user's alone, so no program is run from it. "
                        + "Remove it, or set java.io.tmpdir to another folder.");
            }
        }
        return Files.setPosixFilePermissions(cache, READABLE);
    }
}
