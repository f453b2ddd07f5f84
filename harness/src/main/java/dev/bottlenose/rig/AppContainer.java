package dev.bottlenose.rig;

import com.google.common.primitives.Longs;
import dev.bottlenose.scenario.Engine;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/** An app's image, running on the host network. The engine's client stays attached, and passes on its output and status. */
public final class AppContainer implements Part {
    private final Child client;
    private final Runnable remove;
    private final ProcessHandle handle;

    private AppContainer(Engine engine, String name, Child client, Runnable remove) {
        this.client = client;
        this.remove = remove;
        client.await("to start its container", () -> firstProcess(engine, name).isPresent());
        handle = firstProcess(engine, name).orElseThrow(() -> client.failure("ended at once"));
    }

    /** Returns once the container's first process runs.
     *
     * @param wanted podman or Docker; with any other, the first of the two that answers
     * @param inside the app's name, its variables, and the words that replace the image's command
     * @param start starts the engine's client
     */
    public static AppContainer start(
            Processes processes, Engine wanted, String image, Command inside, Function<Command, Child> start) {
        Engine engine = engine(wanted, inside.name());
        Containers.fetch(engine, image);
        String name = Containers.newName();
        List<String> run =
                new ArrayList<>(List.of(engine.toString(), "run", "--name", name, "--network=host", "--pids-limit=-1"));
        // In a file, because any user can read a command line.
        run.add("--env-file=" + write(inside.env(), processes.scratch().resolve(name + ".env")));
        if (engine == Engine.DOCKER && !Account.isRoot()) {
            // Another user's threads could not be pinned.
            run.add("--user=" + Account.unprivilegedIds());
        }
        run.add(image);
        run.addAll(inside.argv());
        Runnable remove = Containers.removal(processes, engine, name);
        return new AppContainer(engine, name, start.apply(Command.of(inside.name(), run)), remove);
    }

    private static Engine engine(Engine wanted, String app) {
        return Stream.of(Engine.PODMAN, Engine.DOCKER)
                .filter(engine -> engine == wanted || wanted == Engine.AUTO || wanted == Engine.EMBEDDED)
                .filter(engine -> Installation.of(engine).obstacle().isEmpty())
                .findFirst()
                .orElseThrow(
                        () -> new UnavailableException(
                                "\"" + app
                                        + "\" is an image, and no container engine on this machine answers. Install podman, or give it a command."));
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

    private static Optional<ProcessHandle> firstProcess(Engine engine, String name) {
        String answer = Programs.run(engine.toString(), "container", "inspect", "--format", "{{.State.Pid}}", name)
                .text();
        return answer.lines()
                .flatMap(line -> Stream.ofNullable(Longs.tryParse(line)))
                .filter(pid -> pid > 0)
                .findFirst()
                .flatMap(ProcessHandle::of);
    }

    @Override
    public ProcessHandle handle() {
        return handle;
    }

    @Override
    public void checkAlive() {
        if (!handle.isAlive()) {
            // The client learns the exit status a moment later.
            client.awaitExit(Leftover.GRACE);
            client.checkAlive();
            throw failure("ended");
        }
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
