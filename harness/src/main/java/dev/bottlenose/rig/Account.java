package dev.bottlenose.rig;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Who we are, and who runs what refuses to run as root. */
final class Account {
    private static final int NOBODY = 65_534;

    private Account() {}

    static int uid() {
        return id("uid");
    }

    private static int id(String kind) {
        try {
            return (Integer) Files.getAttribute(Path.of("/proc/self"), "unix:" + kind);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Those of whoever runs {@link #unprivileged} commands, as {@code uid:gid}. */
    static String unprivilegedIds() {
        return isRoot() ? NOBODY + ":" + NOBODY : ids();
    }

    static String ids() {
        return uid() + ":" + id("gid");
    }

    static boolean isRoot() {
        return uid() == 0;
    }

    static Command unprivileged(Command command) {
        return isRoot()
                ? command.under(List.of("setpriv", "--reuid=" + NOBODY, "--regid=" + NOBODY, "--clear-groups"))
                : command;
    }

    /** Gives a file to whoever runs {@link #unprivileged} commands. */
    static Path handOver(Path file) throws IOException {
        return isRoot() ? Files.setAttribute(file, "unix:uid", NOBODY) : file;
    }
}
