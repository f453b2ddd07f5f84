package dev.bottlenose.rig;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.ThreadLocalRandom;
import java.util.stream.IntStream;

/** Free TCP ports on the loopback address. */
public final class Ports {
    /** The only address on which the harness listens, outside its own network namespaces. */
    public static final String LOOPBACK = "127.0.0.1";

    /** Above the ports that developers' own servers like. */
    private static final int LOWEST = 10_000;

    private static final int HIGHEST = 65_535;
    private static final int ATTEMPTS = 200;

    private Ports() {}

    /**
     * A port outside the ephemeral range where there is one. A port inside it can be given to an outgoing connection
     * while its server restarts, even to one that then connects to itself.
     */
    public static int free() {
        int[] ephemeral = ephemeralRange();
        return IntStream.concat(candidates().filter(port -> port < ephemeral[0] || port > ephemeral[1]), candidates())
                .filter(Ports::isFree)
                .findFirst()
                .orElseThrow(() -> new UnavailableException("No free TCP port was found on " + LOOPBACK + "."));
    }

    private static IntStream candidates() {
        return ThreadLocalRandom.current().ints(ATTEMPTS, LOWEST, HIGHEST + 1);
    }

    static boolean isFree(int port) {
        try (var _ = new ServerSocket(port, 1, InetAddress.ofLiteral(LOOPBACK))) {
            return true;
        } catch (IOException taken) {
            return false;
        }
    }

    /** Whether something on loopback takes a connection. */
    public static boolean isOpen(int port) {
        try (var _ = new Socket(InetAddress.ofLiteral(LOOPBACK), port)) {
            return true;
        } catch (IOException refused) {
            return false;
        }
    }

    private static int[] ephemeralRange() {
        try {
            String[] range = Files.readAllLines(Path.of("/proc/sys/net/ipv4/ip_local_port_range"))
                    .getFirst()
                    .split("\\s+", -1);
            return new int[] {Integer.parseInt(range[0]), Integer.parseInt(range[1])};
        } catch (IOException e) {
            return new int[] {32_768, 60_999}; // The kernel's default.
        }
    }
}
