package dev.bottlenose.rig;

import dev.bottlenose.evidence.Json;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Collection;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;

/**
 * What a run has yet to remove, on disk, for the case that it dies together with its {@link Watcher}, as in a power cut. A later
 * run carries it out. It names folders, containers and images, and never a process, whose id may by then be a stranger's.
 */
public final class Will {
    private static final String PREFIX = "will-";

    /** Process ids mean something only within one boot and one namespace, and only with the time at which the process began. */
    private record Testator(
            String boot,
            String namespace,
            long pid,
            @Nullable String began) {
        static Testator of(long pid) throws IOException {
            return new Testator(
                    Files.readString(Path.of("/proc/sys/kernel/random/boot_id")),
                    Files.readSymbolicLink(Path.of("/proc/self/ns/pid")).toString(),
                    pid,
                    began(pid));
        }

        private static @Nullable String began(long pid) {
            try {
                String stat = Files.readString(Path.of("/proc/" + pid + "/stat"), StandardCharsets.ISO_8859_1);
                return stat.substring(stat.lastIndexOf(')') + 2).split(" ", -1)[19];
            } catch (IOException gone) {
                return null;
            }
        }

        boolean isDead() throws IOException {
            Testator now = of(pid);
            return !now.boot.equals(boot) || (now.namespace.equals(namespace) && !now.equals(this));
        }
    }

    private record Text(Testator testator, List<Leftover.Undo> steps) {}

    private final Path file;
    private final Testator testator;

    Will() {
        try {
            file = Files.createTempFile(UserCache.claim(), PREFIX, ".json");
            testator = Testator.of(ProcessHandle.current().pid());
        } catch (IOException e) {
            throw new UncheckedIOException("Cannot write to the temporary folder: " + e, e);
        }
    }

    /** The step that removes the will itself, which comes last. */
    Leftover.Undo revocation() {
        return new Leftover.Undo(List.of("rm", "-f", "--", file.toString()));
    }

    void write(Collection<Leftover> leftovers) {
        try {
            Files.write(
                    file,
                    Json.MAPPER.writeValueAsBytes(new Text(
                            testator,
                            leftovers.stream()
                                    .filter(Leftover.Undo.class::isInstance)
                                    .map(Leftover.Undo.class::cast)
                                    .toList())),
                    StandardOpenOption.TRUNCATE_EXISTING);
        } catch (IOException _) {
            // It has been revoked, or the disk is full, which must not keep a run from cleaning up.
        }
    }

    /** Removes what dead runs of this user have left. */
    public static void carryOutThoseOfTheDead() {
        try (DirectoryStream<Path> wills = Files.newDirectoryStream(UserCache.claim(), PREFIX + "*")) {
            for (Path will : wills) {
                try {
                    Text text = Json.MAPPER.readValue(will, Text.class);
                    if (text.testator().isDead()) {
                        Leftover.removeAll(text.steps());
                    }
                } catch (JacksonException _) {
                    // A run that lives is writing or revoking it.
                }
            }
        } catch (IOException e) {
            throw new UncheckedIOException("Cannot read the temporary folder: " + e, e);
        }
    }
}
