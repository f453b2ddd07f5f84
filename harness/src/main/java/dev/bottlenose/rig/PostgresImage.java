package dev.bottlenose.rig;

import dev.bottlenose.scenario.Engine;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.UUID;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveOutputStream;

/** The image that PostgreSQL's container runs. */
final class PostgresImage {
    private static final String FOLDER = "opt/postgres";
    private static final Path SHELL = Path.of("/bin/sh");
    private static final Pattern LIBRARY = Pattern.compile("(?m)(?:=> |^\\s+)(/.*) \\(0x");

    private PostgresImage() {}

    /** From the embedded binaries, the shell that initdb needs, and their libraries. It is removed with the run. */
    static String build(Processes processes, Engine engine) {
        String name = "localhost/bottlenose-postgres:" + UUID.randomUUID();
        Path archive = processes.scratch().resolve("image.tar");
        try {
            write(archive, PostgresFiles.home());
            processes.undoWith(
                    List.of("sh", "-c", "\"$0\" rmi \"$1\" || ! \"$0\" image inspect \"$1\"", engine.toString(), name));
            Programs.run(
                            Command.of(
                                    engine.toString(),
                                    engine.toString(),
                                    "import",
                                    "--change",
                                    "ENV PATH=/" + FOLDER + "/bin:/bin",
                                    archive.toString(),
                                    name),
                            Part.STARTUP)
                    .orFail("build PostgreSQL's image");
            Files.delete(archive);
            return name;
        } catch (IOException e) {
            throw new RunFailedException("Could not build PostgreSQL's image: " + e, e);
        }
    }

    private static void write(Path archive, Path home) throws IOException {
        try (var tar = new TarArchiveOutputStream(new BufferedOutputStream(Files.newOutputStream(archive)));
                Stream<Path> files = Files.walk(home)) {
            tar.setLongFileMode(TarArchiveOutputStream.LONGFILE_POSIX);
            for (Path file : files.filter(file -> !Files.isDirectory(file)).toList()) {
                add(tar, FOLDER + "/" + home.relativize(file), file, Files.isSymbolicLink(file));
            }
            for (Path file : systemFiles(home)) {
                add(tar, file.toString().substring(1), file, false);
            }
        }
    }

    private static List<Path> systemFiles(Path home) {
        String needed = Programs.run("ldd", SHELL.toString(), home + "/bin/postgres", home + "/bin/initdb")
                .orFail("list PostgreSQL's libraries");
        return Stream.concat(
                        Stream.of(SHELL), LIBRARY.matcher(needed).results().map(library -> Path.of(library.group(1))))
                .filter(file -> !file.startsWith(home))
                .distinct()
                .toList();
    }

    private static void add(TarArchiveOutputStream tar, String name, Path file, boolean link) throws IOException {
        var entry = new TarArchiveEntry(name, link ? TarArchiveEntry.LF_SYMLINK : TarArchiveEntry.LF_NORMAL);
        entry.setMode(0755);
        if (link) {
            entry.setLinkName(Files.readSymbolicLink(file).toString());
        } else {
            entry.setSize(Files.size(file));
        }
        tar.putArchiveEntry(entry);
        if (!link) {
            Files.copy(file, tar);
        }
        tar.closeArchiveEntry();
    }
}
