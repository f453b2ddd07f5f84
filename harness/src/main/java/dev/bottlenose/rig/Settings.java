package dev.bottlenose.rig;

import java.nio.file.Path;
import java.security.SecureRandom;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.Stream;

/** How PostgreSQL is set up: the same on every engine and path, and as cheap as it can be on one shared core. */
final class Settings {
    static final String USER = "bottlenose";

    /** Known to PostgreSQL 13 and later, as are the server's settings, so that a user's image takes them too. */
    private static final List<String> INITDB =
            List.of("--username=" + USER, "--auth=password", "--encoding=UTF8", "--locale=C", "--no-sync");

    /** A hundred pooled connections come back at every switch of route, so checking a password must cost nothing. */
    private static final List<String> INITDB_18 =
            List.of("--no-data-checksums", "--set=scram_iterations=1", "--set=io_method=sync");

    /** Behind a forwarder, a client has that forwarder's address. */
    static final String CLIENTS = "host all all all password";

    private static final List<String> SERVER = List.of(
            "shared_preload_libraries=pg_stat_statements",
            "pg_stat_statements.track_utility=on",
            "fsync=off",
            "synchronous_commit=off",
            "full_page_writes=off",
            "wal_level=minimal",
            "max_wal_senders=0",
            "max_logical_replication_workers=0",
            "checkpoint_timeout=1d",
            "autovacuum=off",
            "jit=off",
            "max_parallel_workers_per_gather=0",
            "ssl=off",
            "timezone=UTC",
            "log_timezone=UTC",
            "unix_socket_directories=",
            "update_process_title=off",
            // Files in the data folder go with it; those in /dev/shm would survive a crash.
            "dynamic_shared_memory_type=mmap",
            "log_checkpoints=off",
            "log_min_error_statement=panic");

    /** For the harness's own sensors and probes, on top of what the apps need. */
    private static final int SPARE_CONNECTIONS = 10;

    private final int maxConnections;
    private final String password;

    private final boolean bundled;

    /** @param bundled whether the server is the one that ships with the harness */
    Settings(int maxConnections, boolean bundled) {
        this.bundled = bundled;
        this.maxConnections = maxConnections;
        byte[] secret = new byte[16];
        new SecureRandom().nextBytes(secret);
        password = HexFormat.of().formatHex(secret);
    }

    String password() {
        return password;
    }

    List<String> initdb() {
        return Stream.concat(INITDB.stream(), bundled ? INITDB_18.stream() : Stream.empty())
                .toList();
    }

    /** The options of the {@code postgres} command. */
    List<String> arguments(Path data, String address, int port) {
        Stream<String> own = Stream.of(
                "listen_addresses=" + address,
                "port=" + port,
                "max_connections=" + (maxConnections + SPARE_CONNECTIONS));
        return Stream.concat(
                        Stream.of("-D", data.toString()),
                        Stream.concat(SERVER.stream(), own).flatMap(setting -> Stream.of("-c", setting)))
                .toList();
    }
}
