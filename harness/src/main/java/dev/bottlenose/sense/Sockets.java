package dev.bottlenose.sense;

import dev.bottlenose.evidence.Role;
import java.io.IOException;
import java.net.InetAddress;
import java.net.NetworkInterface;
import java.util.EnumMap;
import java.util.Map;

/**
 * Who is at the other end of a process's TCP connections, which must be open at the time. The handles are for reading
 * only, never for signals.
 *
 * @param roles the app itself, and whichever of its load generator, forwarder and database are on this machine and
 *     visible
 * @param clients the connections that the app has accepted
 */
public record Sockets(Map<Role, ProcessHandle> roles, int clients) {
    public static Sockets around(ProcessHandle app) {
        Neighbours neighbours = new Neighbours(Kernel.live());
        return new Sockets(handles(neighbours.around(app.pid())), neighbours.clientsOf(app.pid()));
    }

    /** The process that listens at this address, with those around it. Empty if it is elsewhere, or hidden. */
    public static Map<Role, ProcessHandle> serving(String host, int port) {
        try {
            InetAddress address = InetAddress.getByName(host);
            if (!address.isLoopbackAddress() && NetworkInterface.getByInetAddress(address) == null) {
                return Map.of();
            }
        } catch (IOException unknownHost) {
            return Map.of();
        }

        return handles(new Neighbours(Kernel.live())
                .serving(port, ProcessHandle.current().pid()));
    }

    /** Whether this user may see which sockets the process holds. */
    public static boolean areVisible(ProcessHandle process) {
        return !Kernel.live().list("/proc/" + process.pid() + "/fd").isEmpty();
    }

    /** As the kernel has it, such as {@code java} or {@code pasta.avx2}. */
    public static String nameOf(ProcessHandle process) {
        return Kernel.live().text("/proc/" + process.pid() + "/comm").orElse("process " + process.pid());
    }

    private static Map<Role, ProcessHandle> handles(Map<Role, Long> pids) {
        Map<Role, ProcessHandle> roles = new EnumMap<>(Role.class);
        pids.forEach((role, pid) -> ProcessHandle.of(pid).ifPresent(process -> roles.put(role, process)));
        return roles;
    }
}
