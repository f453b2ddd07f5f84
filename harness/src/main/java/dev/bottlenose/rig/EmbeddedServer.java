package dev.bottlenose.rig;

import java.nio.file.Path;
import java.util.List;

/** PostgreSQL as a plain child process. */
final class EmbeddedServer implements Server {
    private final Processes processes;
    private final Settings settings;
    private final Path bin = PostgresFiles.home().resolve("bin");
    private final Path root;
    private final DataFolder folder;

    EmbeddedServer(Processes processes, Settings settings) {
        this.processes = processes;
        this.settings = settings;
        root = processes.newScratch();
        folder = new DataFolder(root, settings, arguments -> {
            try (Child initdb = processes.start(command("initdb", arguments))) {
                if (initdb.awaitExit(Part.STARTUP).orElse(-1) != 0) {
                    throw initdb.failure("could not create the database");
                }
            }
        });
    }

    @Override
    public Part listen(String address, int port) {
        return start(List.of(), address, port);
    }

    @Override
    public Part isolate(NetworkPath path, int port) {
        return start(PrivateNetwork.unshare(), ANY_ADDRESS, port);
    }

    private Part start(List<String> wrapper, String address, int port) {
        folder.forgetLastServer();
        Command postgres = command("postgres", settings.arguments(folder.data(), address, port));
        // On TERM it would wait for its clients to leave.
        return folder.awaitReady(processes.start(postgres.under(wrapper), "INT"));
    }

    private Command command(String program, List<String> arguments) {
        return Account.unprivileged(Command.of(program, arguments)
                .under(List.of(bin.resolve(program).toString()))
                .in(root)
                .env("LC_ALL", "C"));
    }

    @Override
    public void close() {
        folder.close();
    }
}
