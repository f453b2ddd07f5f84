package dev.bottlenose.rig;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** PostgreSQL as a plain child process. */
final class EmbeddedServer implements Server {
    private final Processes processes;
    private final Settings settings;
    private final Path bin = PostgresFiles.home().resolve("bin");
    private final Path folder;
    private final Path data;

    EmbeddedServer(Processes processes, Settings settings) {
        this.processes = processes;
        this.settings = settings;
        folder = processes.newScratch();
        data = folder.resolve("data");
        try {
            Path passwordFile = Account.handOver(Files.writeString(folder.resolve("password"), settings.password()));
            Account.handOver(folder);
            List<String> arguments = new ArrayList<>(Settings.INITDB);
            arguments.add("--pwfile=" + passwordFile);
            try (Child initdb = processes.start(command("initdb", arguments))) {
                if (initdb.awaitExit(Part.STARTUP).orElse(-1) != 0) {
                    throw initdb.failure("could not create the database");
                }
            }
            Files.delete(passwordFile);
            Files.writeString(data.resolve("pg_hba.conf"), Settings.CLIENTS + "\n");
        } catch (IOException e) {
            throw new RunFailedException("Could not prepare the database's folder: " + e, e);
        }
    }

    @Override
    public Part listen(int port) {
        return start(List.of(), Ports.LOOPBACK, port);
    }

    /** Starts PostgreSQL on {@link #INNER_PORT} in a new network namespace, to which nothing leads yet. */
    Part isolate() {
        return start(PrivateNetwork.unshare(), "0.0.0.0", INNER_PORT);
    }

    private Part start(List<String> wrapper, String address, int port) {
        List<String> arguments = new ArrayList<>(settings.arguments(address));
        arguments.addAll(List.of("-p", Integer.toString(port), "-c", "unix_socket_directories="));
        // On TERM it would wait for its clients to leave.
        Child postgres = processes.start(command("postgres", arguments).under(wrapper), "INT");
        postgres.await("to start", () -> isReady(postgres.handle()));
        return postgres;
    }

    /** The first line of this file is the server's pid, and the last its state. */
    private boolean isReady(ProcessHandle postmaster) {
        try {
            String lock = Files.readString(data.resolve("postmaster.pid"));
            return lock.startsWith(postmaster.pid() + "\n") && lock.strip().endsWith("\nready");
        } catch (IOException notYet) {
            return false;
        }
    }

    private Command command(String program, List<String> arguments) {
        List<String> argv = new ArrayList<>(List.of(bin.resolve(program).toString(), "-D", data.toString()));
        argv.addAll(arguments);
        return Account.unprivileged(Command.of(program, argv).in(folder).env("LC_ALL", "C"));
    }

    @Override
    public Map<String, String> versions() {
        return Map.of();
    }

    @Override
    public void close() {
        Programs.run("rm", "-rf", "--", folder.toString());
    }
}
