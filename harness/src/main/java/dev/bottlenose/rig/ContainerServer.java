package dev.bottlenose.rig;

import dev.bottlenose.scenario.Engine;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** PostgreSQL in podman or Docker. It runs under our own user id, so that we can pin it, limit it and read its counters. */
final class ContainerServer implements Server {

    private final Processes processes;
    private final Settings settings;
    private final Engine engine;
    private final ContainerStarter starter;
    private final String image;
    private final Path root;
    private final String user = Account.unprivilegedIds();
    private final Path users;
    private final DataFolder folder;

    ContainerServer(Processes processes, Settings settings, Installation installation, @Nullable String namedImage) {
        this.processes = processes;
        this.settings = settings;
        engine = installation.engine();
        starter =
                new ContainerStarter(processes, engine == Engine.PODMAN ? startPodmanService() : installation.socket());
        image = namedImage == null ? PostgresImage.build(processes, engine) : Containers.fetch(engine, namedImage);
        root = processes.newScratch();
        try {
            // initdb insists on a name for its user.
            users = Account.handOver(Files.writeString(root.resolve("passwd"), "postgres:x:" + user + "::/:/bin/sh\n"));
        } catch (IOException e) {
            throw new RunFailedException("Could not prepare the database's folder: " + e, e);
        }
        folder = new DataFolder(root, settings, this::initdb);
    }

    private String startPodmanService() {
        Path socket = processes.scratch().resolve("podman.sock");
        Child service =
                processes.start(Command.of("podman", "podman", "system", "service", "--time=0", "unix://" + socket));
        service.await("to listen", () -> Files.exists(socket));
        return "unix://" + socket;
    }

    private void initdb(List<String> arguments) {
        String name = Containers.newName();
        Runnable remove = Containers.removal(processes, engine, name);
        start(name, "initdb", arguments, "none", null);
        if (!Programs.run(Command.of(engine.toString(), engine.toString(), "wait", name), Part.STARTUP)
                .text()
                .endsWith("0")) {
            throw Container.failure(log(), "could not create the database");
        }
        remove.run();
    }

    @Override
    public Part listen(String address, int port) {
        return postgres("host", address, port, null);
    }

    @Override
    public Part isolate(NetworkPath path, int port) {
        return postgres(engine == Engine.DOCKER ? "bridge" : path.label(), ANY_ADDRESS, INNER_PORT, port);
    }

    private Container postgres(String network, String address, int port, @Nullable Integer published) {
        folder.forgetLastServer();
        String name = Containers.newName();
        Runnable remove = Containers.removal(processes, engine, name);
        ContainerStarter.Started started =
                start(name, "postgres", settings.arguments(folder.data(), address, port), network, published);
        ProcessHandle handle = ProcessHandle.of(started.pid())
                .filter(_ -> started.pid() > 0)
                .orElseThrow(() -> Container.failure(log(), "ended at once"));
        return folder.awaitReady(new Container(handle, log(), started.namespace(), remove));
    }

    private ContainerStarter.Started start(
            String name, String program, List<String> arguments, String network, @Nullable Integer published) {
        ContainerStarter.Started started = starter.start(new ContainerStarter.Order(
                name,
                image,
                Stream.concat(
                                Stream.of("/bin/sh", "-c", "exec \"$@\" >>\"$0\" 2>&1", log().toString(), program),
                                arguments.stream())
                        .toList(),
                user,
                engine == Engine.PODMAN && !Account.isRoot() ? "keep-id" : "",
                List.of(root + ":" + root, users + ":/etc/passwd"),
                network,
                published));
        if (started.error() != null) {
            throw new RunFailedException(engine + " could not start " + program + ": " + started.error()
                    + "\nRepair it, or use --engine embedded.");
        }
        return started;
    }

    /** A file, and not the engine's own log, because the ceiling probe reads the app's statements from it. */
    private Path log() {
        return root.resolve("postgres.log");
    }

    @Override
    public void close() {
        starter.close();
        folder.close();
    }
}
