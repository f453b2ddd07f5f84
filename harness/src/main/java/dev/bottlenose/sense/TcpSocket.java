package dev.bottlenose.sense;

import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** One line of {@code /proc/PID/net/tcp} or {@code tcp6}. */
record TcpSocket(Endpoint local, Endpoint remote, boolean listening, boolean unacknowledged, long inode) {
    private static final String ESTABLISHED = "01";
    private static final String LISTEN = "0A";

    /** The address stays in the kernel's hexadecimal, since it is only compared. */
    record Endpoint(String address, int port) {
        /** A JVM's sockets are IPv6 even when their peers' are IPv4. */
        private static final String MAPPED_IPV4 = "0000000000000000FFFF0000";

        static Endpoint parse(String text) {
            int colon = text.indexOf(':');
            return new Endpoint(
                    text.substring(text.startsWith(MAPPED_IPV4) ? MAPPED_IPV4.length() : 0, colon),
                    Integer.parseInt(text.substring(colon + 1), 16));
        }
    }

    /** The listening and established sockets in a process's network namespace, whoever holds them. */
    static List<TcpSocket> inNamespaceOf(Kernel kernel, long pid) {
        return Stream.of("tcp", "tcp6")
                .flatMap(table -> kernel.text("/proc/" + pid + "/net/" + table)
                        .orElse("")
                        .lines()
                        .skip(1))
                .map(Fields::words)
                .filter(words -> words.size() > 9 && Set.of(ESTABLISHED, LISTEN).contains(words.get(3)))
                .map(words -> new TcpSocket(
                        Endpoint.parse(words.get(1)),
                        Endpoint.parse(words.get(2)),
                        words.get(3).equals(LISTEN),
                        !words.get(4).startsWith("00000000:"),
                        Long.parseLong(words.get(9))))
                .toList();
    }
}
