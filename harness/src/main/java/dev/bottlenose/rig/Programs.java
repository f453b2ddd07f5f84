package dev.bottlenose.rig;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.bottlenose.scenario.BadInputException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.stream.Stream;

/** Finds programs, and runs those that finish at once. Anything that lasts belongs to {@link Processes}. */
public final class Programs {
    /** Far above what a short command takes on a busy machine; it only ends a hang. */
    private static final Duration PATIENCE = Duration.ofSeconds(30);

    /** Not on an ordinary user's path in Debian, although nft and ip there work for anyone. */
    static final String SBIN = ":/usr/local/sbin:/usr/sbin:/sbin";

    private Programs() {}

    /** How a command ended, with its standard output and error together. */
    public record Output(int status, String text) {
        public boolean ok() {
            return status == 0;
        }

        /** The text of a command that succeeded. */
        public String orFail(String attempt) {
            if (!ok()) {
                throw new RunFailedException("Could not " + attempt + " (exit status " + status + "):\n" + text);
            }
            return text;
        }
    }

    public static Optional<Path> find(String name) {
        return find(name, ownPath());
    }

    /** A program that another keeps off the PATH, in a folder of its name. */
    static Optional<Path> helper(String owner, String name) {
        return Stream.concat(
                        find(owner).map(program -> program.resolveSibling("..")).stream(),
                        Stream.of(Path.of("/usr"), Path.of("/usr/local")))
                .flatMap(prefix -> Stream.of("libexec", "lib").map(folder -> prefix.resolve(folder, owner, name)))
                .filter(Programs::isProgram)
                .findFirst();
    }

    public static Output run(String... argv) {
        return run(Command.of(argv[0], argv), PATIENCE);
    }

    public static Output run(Command command) {
        return run(command, PATIENCE);
    }

    public static Output run(Command command, Duration timeout) {
        try {
            Process process = builder(command).redirectErrorStream(true).start();
            try {
                process.getOutputStream().close();
                var output = new FutureTask<>(
                        () -> new String(process.getInputStream().readAllBytes(), UTF_8));
                Thread.ofPlatform().daemon().start(output);
                String text = output.get(timeout.toMillis(), TimeUnit.MILLISECONDS);
                return new Output(process.waitFor(), text.strip());
            } finally {
                process.toHandle().destroyForcibly();
            }
        } catch (TimeoutException e) {
            throw new RunFailedException(command + " did not finish within " + timeout.toSeconds() + " s.", e);
        } catch (IOException | ExecutionException e) {
            throw new RunFailedException("Could not run " + command + ": " + e.getMessage(), e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new RunFailedException("Interrupted while running " + command + ".", e);
        }
    }

    /** The process will lead a session of its own: a terminal's Ctrl-C misses it, and its group can be signalled. */
    static ProcessBuilder builder(Command command) {
        Path setsid = find("setsid")
                .orElseThrow(() -> new UnavailableException("Bottlenose needs setsid. Install util-linux."));
        List<String> argv = new ArrayList<>(command.argv());
        Path folder =
                Objects.requireNonNullElse(command.directory(), Path.of("")).toAbsolutePath();
        if (argv.isEmpty()) {
            throw new BadInputException("The command of " + command + " is empty.");
        }
        if (!Files.isDirectory(folder)) {
            throw new BadInputException("Cannot start " + command + ": there is no folder " + folder + ".");
        }
        argv.set(0, program(command, folder).toString());
        argv.addFirst(setsid.toString());
        ProcessBuilder builder = new ProcessBuilder(argv).directory(folder.toFile());
        builder.environment().putAll(command.env());
        return builder;
    }

    static Path program(Command command, Path folder) {
        String name = command.argv().getFirst();
        boolean isPath = name.contains("/");
        Optional<Path> found = isPath
                ? Optional.of(folder.resolve(name)).filter(Programs::isProgram)
                : find(name, command.env().getOrDefault("PATH", ownPath()));
        return found.orElseThrow(() -> new BadInputException("Cannot start " + command + ": "
                + (isPath ? folder.resolve(name) + " is not an executable file." : name + " is not on the PATH.")));
    }

    private static Optional<Path> find(String name, String path) {
        return Stream.of((path + SBIN).split(":", -1))
                .filter(folder -> !folder.isEmpty())
                .map(folder -> Path.of(folder, name).toAbsolutePath())
                .filter(Programs::isProgram)
                .findFirst();
    }

    private static String ownPath() {
        return System.getenv().getOrDefault("PATH", "/usr/bin:/bin");
    }

    private static boolean isProgram(Path file) {
        return Files.isRegularFile(file) && Files.isExecutable(file);
    }
}
