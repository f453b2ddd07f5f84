package dev.bottlenose.rig;

import com.google.common.collect.ImmutableList;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;

/** PostgreSQL's data. It lies on the host whatever runs the server, so that it outlasts each change of route. */
final class DataFolder implements AutoCloseable {
    private final Path root;
    private final Path data;

    /** @param initdb runs that program with the given arguments, to its end */
    DataFolder(Path root, Settings settings, Consumer<List<String>> initdb) {
        this.root = root;
        data = root.resolve("data");
        try {
            Path passwordFile = Account.handOver(Files.writeString(root.resolve("password"), settings.password()));
            Account.handOver(root);
            initdb.accept(ImmutableList.<String>builder()
                    .add("-D", data.toString(), "--pwfile=" + passwordFile)
                    .addAll(settings.initdb())
                    .build());
            Files.delete(passwordFile);
            Files.writeString(data.resolve("pg_hba.conf"), Settings.CLIENTS + "\n");
        } catch (IOException e) {
            throw new RunFailedException("Could not prepare the database's folder: " + e, e);
        }
    }

    Path data() {
        return data;
    }

    /** Waits for a server that has just been started. */
    <P extends Part> P awaitReady(P postgres) {
        postgres.await("to start", this::isReady);
        return postgres;
    }

    /** Called before a start: a server that had to be killed leaves this file saying that it is ready. */
    void forgetLastServer() {
        try {
            Files.deleteIfExists(lockFile());
        } catch (IOException e) {
            throw new RunFailedException("Could not prepare the database's folder: " + e, e);
        }
    }

    private boolean isReady() {
        try {
            return Files.readString(lockFile()).strip().endsWith("\nready");
        } catch (IOException notYet) {
            return false;
        }
    }

    private Path lockFile() {
        return data.resolve("postmaster.pid");
    }

    @Override
    public void close() {
        Programs.run("rm", "-rf", "--", root.toString());
    }
}
