package dev.bottlenose.rig;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** A network namespace, known by a process that is in it. */
record Namespace(long pid) {
    private static final Pattern LISTENER = Pattern.compile(":(\\p{XDigit}{4}) 0+:0000 0A ");

    static Namespace here() {
        return new Namespace(ProcessHandle.current().pid());
    }

    static Namespace of(Part inhabitant) {
        return new Namespace(inhabitant.handle().pid());
    }

    /** Starts a process that does nothing but keep a new namespace alive. */
    static Child hold(Processes processes) {
        Child holder = processes.start(
                Command.of("namespace", "unshare", "--net", "cat").withPipes());
        Namespace made = of(holder);
        holder.await(
                "to make a namespace",
                () -> made.identity()
                        .filter(identity -> !here().identity().equals(Optional.of(identity)))
                        .isPresent());
        made.run("ip link set lo up");
        return holder;
    }

    boolean isHere() {
        return equals(here());
    }

    Path file() {
        return Path.of("/proc/" + pid + "/ns/net");
    }

    private Optional<Path> identity() {
        try {
            return Optional.of(Files.readSymbolicLink(file()));
        } catch (IOException ended) {
            return Optional.empty();
        }
    }

    /** The ports that are listened on over IPv4. */
    List<Integer> listening() {
        return LISTENER.matcher(table("tcp"))
                .results()
                .map(found -> Integer.valueOf(found.group(1), 16))
                .toList();
    }

    boolean has(String device) {
        return table("dev").contains(device + ":");
    }

    private String table(String name) {
        try {
            return Files.readString(Path.of("/proc/" + pid + "/net/" + name));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** The command, run in this namespace. */
    Command enter(Command command) {
        return isHere() ? command : command.under(List.of("nsenter", "--net=" + file()));
    }

    /** Runs lines of shell in this namespace, up to the first that fails. */
    void run(String... lines) {
        Programs.run(enter(script(lines))).orFail("set up a network path");
    }

    /** The lines are ours alone, and hold nothing that a user wrote. */
    static Command script(String... lines) {
        return Command.of("sh", "sh", "-ec", "PATH=$PATH" + Programs.SBIN + "\n" + String.join("\n", lines));
    }
}
