package dev.bottlenose.rig;

import com.google.common.primitives.Longs;
import dev.bottlenose.evidence.Json;
import dev.bottlenose.scenario.App;
import dev.bottlenose.scenario.Engine;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A container image made of an app's files.
 *
 * @param command the app's, as it is in the image
 * @param bytes unpacked, with its base
 */
public record AppImage(
        String name, List<String> command, @Nullable Long bytes) {
    private static final Path FOLDER = Path.of("/app");
    private static final Path JDK = Path.of("/opt/java");

    /** What a JDK has only for compiling and reading. */
    private static final Pattern NOT_FOR_RUNNING =
            Pattern.compile("(jmods|include|man|demo)/.*|lib/(src\\.zip|ct\\.sym)");

    /** The app's own files, where an image has them. */
    public static ImageFiles files(App app) {
        ImageFiles files = new ImageFiles();
        app.files()
                .forEach(file -> files.add(FOLDER.resolve(file), app.directory().resolve(file)));
        return files;
    }

    /** Builds on {@code base}, which brings the C library and java, or without one copies those of this machine. */
    public static AppImage build(Processes processes, Engine engine, String name, App app, @Nullable String base) {
        ImageFiles files = files(app);
        List<String> command = new ArrayList<>(app.command());
        Path program = Programs.program(Command.of(app.name(), command), app.directory());
        if (!app.isJava()) {
            if (base == null) {
                files.addLibrariesOf(program);
            }
        }
        // An AOT cache works only on the JVM that made it.
        else if (base == null || command.stream().anyMatch(word -> word.startsWith("-XX:AOTCache="))) {
            addJdk(files, program, base == null);
            command.set(0, JDK + "/bin/java");
        } else {
            command.set(0, "java");
        }
        List<String> byDefault =
                command.stream().filter(word -> !word.contains("${")).toList();
        files.build(
                engine,
                name,
                base,
                processes.scratch(),
                "WORKDIR " + FOLDER,
                "ENTRYPOINT []",
                base == null && app.isJava() ? "ENV PATH=" + JDK + "/bin" : "",
                "CMD " + Json.MAPPER.writeValueAsString(byDefault));
        return new AppImage(
                name,
                command,
                Longs.tryParse(Programs.run(engine.toString(), "image", "inspect", "--format", "{{.Size}}", name)
                        .text()
                        .lines()
                        .reduce("", (_, last) -> last)));
    }

    private static void addJdk(ImageFiles files, Path java, boolean withLibraries) {
        try {
            Path home = java.toRealPath().resolveSibling("..").normalize();
            files.add(
                    JDK, home, file -> !NOT_FOR_RUNNING.matcher(file.toString()).matches());
            if (withLibraries) {
                files.addLibrariesOf(Stream.of("bin/java", "lib/server/libjvm.so", "lib/libzip.so")
                        .map(home::resolve)
                        .toArray(Path[]::new));
            }
        } catch (IOException e) {
            throw new RunFailedException("Could not find the JDK of " + java + ": " + e, e);
        }
    }
}
