package dev.bottlenose.sense;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Who holds which socket. Without root this is known only for the user's own processes, and not for pasta. */
final class SocketOwners {
    private static final Pattern SOCKET = Pattern.compile("socket:\\[(\\d+)]");

    /** A connection seen from one end, and the process at the other if that is visible. */
    record Link(TcpSocket socket, boolean inbound, Optional<Long> peer) {}

    private final Kernel kernel;
    private final Map<Long, Long> ownerByInode = new HashMap<>();

    SocketOwners(Kernel kernel, Census census) {
        this.kernel = kernel;
        for (long pid : census.processes().keySet()) {
            inodes(kernel, pid).forEach(inode -> ownerByInode.merge(inode, pid, Math::min));
        }
    }

    static Stream<Long> inodes(Kernel kernel, long pid) {
        return kernel.list("/proc/" + pid + "/fd").stream()
                .flatMap(descriptor -> kernel.link("/proc/" + pid + "/fd/" + descriptor).stream())
                .map(SOCKET::matcher)
                .filter(Matcher::matches)
                .map(socket -> Long.valueOf(socket.group(1)));
    }

    /** The connections between the given processes and all others. */
    List<Link> linksOf(List<Long> family) {
        List<TcpSocket> all = family.stream()
                .collect(Collectors.toMap(pid -> kernel.link("/proc/" + pid + "/ns/net"), pid -> pid, Math::min))
                .values()
                .stream()
                .flatMap(pid -> TcpSocket.inNamespaceOf(kernel, pid).stream())
                .toList();
        Map<List<TcpSocket.Endpoint>, Long> ownerByEnds = new HashMap<>();
        all.forEach(socket ->
                owner(socket).ifPresent(pid -> ownerByEnds.put(List.of(socket.local(), socket.remote()), pid)));
        List<TcpSocket> own = all.stream()
                .filter(socket -> owner(socket).filter(family::contains).isPresent())
                .toList();
        Set<Integer> served = own.stream()
                .filter(TcpSocket::listening)
                .map(socket -> socket.local().port())
                .collect(Collectors.toSet());
        return own.stream()
                .filter(socket -> !socket.listening())
                .map(socket -> new Link(
                        socket,
                        served.contains(socket.local().port()),
                        Optional.ofNullable(ownerByEnds.get(List.of(socket.remote(), socket.local())))))
                .filter(link -> link.peer().filter(family::contains).isEmpty())
                .toList();
    }

    /** The visible processes that listen on a port in the viewer's network namespace. */
    List<Long> listeningOn(int port, long viewer) {
        return TcpSocket.inNamespaceOf(kernel, viewer).stream()
                .filter(socket -> socket.listening() && socket.local().port() == port)
                .flatMap(socket -> owner(socket).stream())
                .toList();
    }

    private Optional<Long> owner(TcpSocket socket) {
        return Optional.ofNullable(ownerByInode.get(socket.inode()));
    }
}
