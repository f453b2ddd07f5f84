package dev.bottlenose.sense;

import com.google.common.primitives.Longs;
import dev.bottlenose.evidence.Readings.Tcp;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The TCP counters of the network namespace that a process is in. */
final class TcpSensor {
    /** A response that waits for a delayed ACK costs about four segments, so this is well below that pattern. */
    private static final int SEGMENTS_PER_DELAYED_ACK = 20;

    private final UnacknowledgedSensor unacknowledged;
    private final Counter snmp;
    private final Counter netstat;
    private final Counter sockstat;
    private final Optional<Integer> ephemeralPorts;

    TcpSensor(Window window, Cast cast, long pid) {
        snmp = window.counter("/proc/" + pid + "/net/snmp");
        netstat = window.counter("/proc/" + pid + "/net/netstat");
        sockstat = window.counter("/proc/" + pid + "/net/sockstat");
        unacknowledged = window.add(new UnacknowledgedSensor(window.kernel(), cast, this::delaysManyAcks));
        ephemeralPorts = window.kernel()
                .text("/proc/sys/net/ipv4/ip_local_port_range")
                .map(Fields::words)
                .map(range -> Integer.parseInt(range.getLast()) - Integer.parseInt(range.getFirst()) + 1);
    }

    @Nullable
    Tcp read() {
        List<Long> counts = Stream.of(
                        segmentsOut(),
                        snmp.growth(text -> column(text, "Tcp:", "RetransSegs")),
                        netstat.growth(text -> column(text, "TcpExt:", "ListenOverflows")),
                        delayedAcks(),
                        sockstat.after().flatMap(TcpSensor::timeWait),
                        snmp.growth(text -> column(text, "Tcp:", "ActiveOpens")))
                .flatMap(Optional::stream)
                .toList();
        return counts.size() < 6 || ephemeralPorts.isEmpty()
                ? null
                : new Tcp(
                        counts.get(0),
                        counts.get(1),
                        counts.get(2),
                        counts.get(3),
                        unacknowledged.read(),
                        counts.get(4),
                        ephemeralPorts.get(),
                        counts.get(5));
    }

    private boolean delaysManyAcks() {
        return delayedAcks().orElse(0L) * SEGMENTS_PER_DELAYED_ACK
                > segmentsOut().orElse(0L);
    }

    private Optional<Long> segmentsOut() {
        return snmp.growth(text -> column(text, "Tcp:", "OutSegs"));
    }

    private Optional<Long> delayedAcks() {
        return netstat.growth(text -> column(text, "TcpExt:", "DelayedACKs"));
    }

    /** Each protocol has a line of names and a line of values. */
    private static Optional<Long> column(String text, String protocol, String name) {
        List<List<String>> lines = text.lines()
                .filter(line -> line.startsWith(protocol))
                .map(Fields::words)
                .toList();
        int column = lines.size() == 2 ? lines.getFirst().indexOf(name) : -1;
        return column < 0
                ? Optional.empty()
                : Optional.of(Long.valueOf(lines.getLast().get(column)));
    }

    private static Optional<Long> timeWait(String sockstat) {
        return Fields.value(sockstat, "TCP")
                .map(Fields::words)
                .map(words -> Longs.tryParse(words.get(words.indexOf("tw") + 1)));
    }
}
