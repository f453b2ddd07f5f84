package dev.bottlenose.rig;

import com.google.common.primitives.Longs;
import dev.bottlenose.scenario.Engine;
import dev.bottlenose.scenario.Packaging;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** An app's image, running on the host network. The engine's client stays attached, and passes on its output and status. */
public final class AppContainer implements Part {
    private final Engine engine;
    private final String name;
    private final Child client;
    private final Runnable remove;
    private @Nullable ProcessHandle handle;

    private AppContainer(Engine engine, String name, Child client, Runnable remove) {
        this.engine = engine;
        this.name = name;
        this.client = client;
        this.remove = remove;
    }

    /**
     * Creates the container, and returns as soon as the engine has been asked to start it.
     *
     * @param inside the app's name, its variables, and the words that replace the image's command
     * @param start starts the engine's client
     */
    public static AppContainer start(
            Processes processes,
            Engine engine,
            String image,
            Packaging limits,
            Command inside,
            Function<Command, Child> start) {
        Containers.fetch(engine, image);
        String name = Containers.newName();
        List<String> create = new ArrayList<>(
                List.of(engine.toString(), "create", "--name", name, "--network=host", "--pids-limit=-1"));
        // In a file, because any user can read a command line.
        create.add("--env-file=" + write(inside.env(), processes.scratch().resolve(name + ".env")));
        if (engine == Engine.DOCKER && !Account.isRoot()) {
            // Another user's threads could not be pinned.
            create.add("--user=" + Account.unprivilegedIds());
        }
        if (limits.cpus() != null) {
            create.add("--cpus=" + limits.cpus());
        }
        if (limits.memoryBytes() != null) {
            create.add("--memory=" + limits.memoryBytes());
        }
        create.add(image);
        create.addAll(inside.argv());
        Runnable remove = Containers.removal(processes, engine, name);
        Programs.run(Command.of(engine.toString(), create), STARTUP).orFail("create the container of " + inside.name());
        return new AppContainer(
                engine,
                name,
                start.apply(Command.of(inside.name(), engine.toString(), "start", "--attach", name)),
                remove);
    }

    private static Path write(Map<String, String> env, Path file) {
        try {
            return Files.write(
                    file,
                    env.entrySet().stream()
                            .map(entry -> entry.getKey() + "=" + entry.getValue())
                            .toList());
        } catch (IOException e) {
            throw new RunFailedException("Could not write a container's variables: " + e, e);
        }
    }

    /** Of the container's first process. Asking the engine takes CPU time, so that waits until the app is up. */
    @Override
    public ProcessHandle handle() {
        if (handle == null) {
            handle = Programs.run(engine.toString(), "container", "inspect", "--format", "{{.State.Pid}}", name)
                    .text()
                    .lines()
                    .flatMap(line -> Stream.ofNullable(Longs.tryParse(line)))
                    .filter(pid -> pid > 0)
                    .findFirst()
                    .flatMap(ProcessHandle::of)
                    .orElseThrow(() -> failure("ended"));
        }
        return handle;
    }

    @Override
    public void checkAlive() {
        if (handle != null && !handle.isAlive()) {
            // The client learns the exit status a moment later.
            client.awaitExit(Leftover.GRACE);
            client.checkAlive();
            throw failure("ended");
        }
        client.checkAlive();
    }

    @Override
    public RunFailedException failure(String what) {
        return client.failure(what);
    }

    @Override
    public void close() {
        remove.run();
        client.close();
    }
}
