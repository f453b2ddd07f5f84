package dev.bottlenose.rig;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.bottlenose.scenario.BadInputException;
import dev.bottlenose.scenario.Engine;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Duration;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveOutputStream;
import org.jspecify.annotations.Nullable;

/** The files of a container image, each with the one on this machine that it is a copy of. */
public final class ImageFiles {
    private static final Pattern LIBRARY = Pattern.compile("(?m)(?:=> |^\\s+)(/.*) \\(0x");

    /** Libraries that are loaded later, such as Netty's, expect these beside the C library. */
    private static final List<String> BESIDE_LIBC =
            List.of("libdl.so.2", "libpthread.so.0", "librt.so.1", "libgcc_s.so.1");

    private final Map<Path, Path> sources = new TreeMap<>();

    /** Adds a file, or what a folder holds. Links become copies. */
    public ImageFiles add(Path inImage, Path source) {
        return add(inImage, source, _ -> true);
    }

    ImageFiles add(Path inImage, Path source, Predicate<Path> wanted) {
        try (Stream<Path> files = Files.walk(source, FileVisitOption.FOLLOW_LINKS)) {
            files.filter(Files::isRegularFile)
                    .filter(file -> wanted.test(source.relativize(file)))
                    .forEach(file ->
                            sources.put(inImage.resolve(source.relativize(file)).normalize(), file));
            return this;
        } catch (IOException | UncheckedIOException e) {
            throw new BadInputException("Cannot read " + source + ": " + e);
        }
    }

    /** Adds the shared libraries that these programs need, at the places that they have here. */
    ImageFiles addLibrariesOf(Path... programs) {
        String needed = Programs.run(Command.of(
                        "ldd",
                        Stream.concat(Stream.of("ldd"), Stream.of(programs).map(Path::toString))
                                .toList()))
                .text();
        List<Path> own = sources.values().stream().map(Path::normalize).toList();
        LIBRARY.matcher(needed)
                .results()
                .map(library -> Path.of(library.group(1)).normalize())
                .flatMap(library -> library.endsWith("libc.so.6")
                        ? Stream.concat(
                                Stream.of(library),
                                BESIDE_LIBC.stream()
                                        .map(library::resolveSibling)
                                        .filter(Files::exists))
                        : Stream.of(library))
                .filter(library -> !own.contains(library))
                .forEach(library -> sources.put(library, library));
        return this;
    }

    /** From each place in the image to its source. */
    public Map<Path, Path> sources() {
        return sources;
    }

    public long bytes() {
        return sources.values().stream()
                .mapToLong(file -> file.toFile().length())
                .sum();
    }

    /**
     * Has the engine build the image.
     *
     * @param base null for none, which needs no registry
     * @param instructions of a Containerfile, after those that add the files
     */
    void build(Engine engine, String name, @Nullable String base, Path scratch, String... instructions) {
        try {
            Path context = Files.createTempDirectory(scratch, "image");
            write(context.resolve("files.tar"));
            Files.writeString(
                    context.resolve("Dockerfile"),
                    "FROM " + (base == null ? "scratch" : Containers.fetch(engine, base)) + "\nADD files.tar /\n"
                            + String.join("\n", instructions));
            // Otherwise podman keeps an image for each instruction.
            String noLayers = engine == Engine.PODMAN ? "--layers=false" : "--force-rm";
            Programs.run(
                            Command.of(
                                    engine.toString(),
                                    engine.toString(),
                                    "build",
                                    noLayers,
                                    "-t",
                                    name,
                                    context.toString()),
                            Duration.ofMinutes(5))
                    .orFail("build the image " + name);
            Files.delete(context.resolve("files.tar"));
        } catch (IOException e) {
            throw new RunFailedException("Could not build the image " + name + ": " + e, e);
        }
    }

    private void write(Path archive) throws IOException {
        try (var tar =
                new TarArchiveOutputStream(new BufferedOutputStream(Files.newOutputStream(archive)), UTF_8.name())) {
            tar.setLongFileMode(TarArchiveOutputStream.LONGFILE_POSIX);
            var tmp = new TarArchiveEntry("tmp/");
            tmp.setMode(01777);
            tar.putArchiveEntry(tmp);
            tar.closeArchiveEntry();
            for (Map.Entry<Path, Path> file : sources.entrySet()) {
                var entry = new TarArchiveEntry(file.getKey().toString().substring(1));
                entry.setMode(0755);
                entry.setSize(Files.size(file.getValue()));
                // An AOT cache holds only for jars of the same age.
                entry.setModTime(FileTime.from(
                        Files.getLastModifiedTime(file.getValue()).toInstant().truncatedTo(ChronoUnit.SECONDS)));
                tar.putArchiveEntry(entry);
                Files.copy(file.getValue(), tar);
                tar.closeArchiveEntry();
            }
        }
    }
}
