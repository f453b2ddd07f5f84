package dev.bottlenose.sense;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import com.google.common.primitives.Longs;
import dev.bottlenose.evidence.Readings.Tcp;
/** The TCP counters of the network namespace that a process is in. */
final class TcpSensor {
    private final Counter snmp;
    private final Counter netstat;
    private final Counter sockstat;
    private final Optional<Integer> ephemeralPorts;

    TcpSensor(Window window, long pid) {
        snmp = window.counter("/proc/" + pid + "/net/snmp");
        netstat = window.counter("/proc/" + pid + "/net/netstat");
        sockstat = window.counter("/proc/" + pid + "/net/sockstat");
        ephemeralPorts = window.kernel()
                .text("/proc/sys/net/ipv4/ip_local_port_range")
                .map(Fields::words)
                .map(range -> Integer.parseInt(range.getLast()) - Integer.parseInt(range.getFirst()) + 1);
    }

    @Nullable Tcp read() {
        List<Long> counts = Stream.of(
                        snmp.growth(text -> column(text, "Tcp:", "OutSegs")),
                        snmp.growth(text -> column(text, "Tcp:", "RetransSegs")),
                        netstat.growth(text -> column(text, "TcpExt:", "ListenOverflows")),
                        netstat.growth(text -> column(text, "TcpExt:", "DelayedACKs")),
                        sockstat.after().flatMap(TcpSensor::timeWait))
                .flatMap(Optional::stream)
                .toList();
        return counts.size() < 5 || ephemeralPorts.isEmpty()
                ? null
                : new Tcp(counts.get(0), counts.get(1), counts.get(2), counts.get(3), counts.get(4), ephemeralPorts.get());
    }

    /** Each protocol has a line of names and a line of values. */
    private static Optional<Long> column(String text, String protocol, String name) {
        List<List<String>> lines = text.lines().filter(line -> line.startsWith(protocol)).map(Fields::words).toList();
        int column = lines.size() == 2 ? lines.getFirst().indexOf(name) : -1;
        return column < 0 ? Optional.empty() : Optional.of(Long.valueOf(lines.getLast().get(column)));
    }

    private static Optional<Long> timeWait(String sockstat) {
        return Fields.value(sockstat, "TCP").map(Fields::words).map(words -> Longs.tryParse(words.get(words.indexOf("tw") + 1)));
    }
}
