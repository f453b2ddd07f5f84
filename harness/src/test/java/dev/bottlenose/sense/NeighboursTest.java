package dev.bottlenose.sense;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bottlenose.evidence.Role;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class NeighboursTest {
    private static final long APP = 100;

    private final List<String> ipv4 = new ArrayList<>(List.of("sl local_address rem_address st"));
    private final List<String> ipv6 = new ArrayList<>(ipv4);
    private RecordedTree tree;
    private int inode = 7000;

    @BeforeEach
    void anAppUnderWrk(@TempDir Path root) {
        tree = new RecordedTree(root, "0");
        tree.process(APP, "java", 1).write();
        tree.process(200, "wrk", 1).write();
        tree.process(300, "postgres", 1).write();
        socket(APP, 8080, 0);
        connect(200, 50_000, APP, 8080);
    }

    /** Process 0 is one whose descriptors are hidden. The app's sockets are IPv6, as a JVM's are. */
    private void socket(long pid, int local, int remote) {
        String address = pid == APP ? "0000000000000000FFFF00000100007F" : "0100007F";
        (pid == APP ? ipv6 : ipv4)
                .add(String.format(
                        Locale.ROOT,
                        "0: %s:%04X %s:%04X %s 0:0 00:0 0 1000 0 %d 1",
                        address,
                        local,
                        address,
                        remote,
                        remote == 0 ? "0A" : "01",
                        ++inode));
        if (pid != 0) {
            tree.link("/proc/" + pid + "/fd/" + inode, "socket:[" + inode + "]");
        }
    }

    private void connect(long client, int clientPort, long server, int serverPort) {
        socket(client, clientPort, serverPort);
        socket(server, serverPort, clientPort);
    }

    private void backend(long pid, int clientPort) {
        tree.process(pid, "postgres", 300).flags(0x400040).write();
        tree.file("/proc/" + pid + "/cmdline", "postgres: bench fruits 127.0.0.1(" + clientPort + ") idle");
    }

    private Map<Role, Long> around() {
        for (long pid : tree.kernel().ids("/proc")) {
            tree.file("/proc/" + pid + "/net/tcp", String.join("\n", ipv4))
                    .file("/proc/" + pid + "/net/tcp6", String.join("\n", ipv6));
        }
        return new Neighbours(tree.kernel()).around(APP);
    }

    @ParameterizedTest
    @ValueSource(longs = {301, 0})
    void findsThePostmasterWhetherOrNotItsSocketsAreVisible(long holder) {
        backend(301, 40_000);
        connect(APP, 40_000, holder, 5432);

        assertThat(around()).isEqualTo(Map.of(Role.APP, APP, Role.LOAD, 200L, Role.DATABASE, 300L));
    }

    @Test
    void knowsAnUnknownForwarderByItsMatchingConnections() {
        tree.process(400, "tunnel", 1).write();
        socket(400, 6000, 0);
        connect(APP, 40_000, 400, 6000);
        backend(301, 41_000);
        connect(400, 41_000, 301, 5432);

        assertThat(around()).containsEntry(Role.FORWARDER, 400L).containsEntry(Role.DATABASE, 300L);
    }

    @ParameterizedTest
    @CsvSource({
        "pasta.avx2, pasta --config-net -t 127.0.0.1/6000-6000:5432-5432",
        "docker-proxy, docker-proxy -proto tcp -host-port 6000 -container-port 5432"
    })
    void knowsAForwarderThatHidesItsSocketsByThePortItPublishes(String name, String commandLine) {
        tree.process(399, name, 1).write();
        tree.file("/proc/399/cmdline", commandLine.replace("6000", "60001"));
        tree.process(400, name, 1).write();
        tree.file("/proc/400/cmdline", commandLine.replace(' ', '\0'));
        backend(301, 40_000);
        connect(APP, 40_000, 0, 6000);

        assertThat(around()).containsEntry(Role.FORWARDER, 400L).containsEntry(Role.DATABASE, 300L);
    }

    @Test
    void namesNoDatabaseThatIsOnAnotherMachine() {
        socket(APP, 40_000, 5432);

        assertThat(around()).containsOnlyKeys(Role.APP, Role.LOAD);
    }
}
