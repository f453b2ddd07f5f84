package dev.bottlenose.sense;

import dev.bottlenose.evidence.PathUse;
import dev.bottlenose.evidence.Role;
import dev.bottlenose.rig.Link;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Counts what crosses a network path, from the interfaces' own counters. */
public final class PacketCounter {
    /** In {@code /proc/net/dev}, after the name. */
    private static final int RECEIVED = 1;

    private static final int SENT = 9;

    private final Kernel kernel = Kernel.live();
    private final Link link;
    private final Role before;
    private final Optional<Long> sentBefore;
    private final Optional<Long> witnessedBefore;

    /** Call before the first request. */
    public PacketCounter(Link link, Role before) {
        this.link = link;
        this.before = before;
        sentBefore = sent();
        witnessedBefore = witnessed();
    }

    /** Call after the last response. */
    public PathUse end() {
        return new PathUse(
                before,
                link.isInKernel(),
                growth(sentBefore, sent()),
                link.witness().map(Link.Device::name).orElse(null),
                growth(witnessedBefore, witnessed()));
    }

    private static @Nullable Long growth(Optional<Long> first, Optional<Long> last) {
        return first.flatMap(earlier -> last.map(later -> later - earlier)).orElse(null);
    }

    /** A bridge sends again what its port does, and the machine's own interfaces carry other people's traffic. */
    private Optional<Long> sent() {
        List<Map<String, List<String>>> namespaces =
                link.namespaces().stream().map(this::devices).toList();
        return namespaces.contains(Map.<String, List<String>>of())
                ? Optional.empty()
                : Optional.of(namespaces.stream()
                        .flatMap(devices -> devices.entrySet().stream())
                        .filter(device -> !device.getKey().startsWith("bridge"))
                        .mapToLong(device -> Long.parseLong(device.getValue().get(SENT)))
                        .sum());
    }

    private Optional<Long> witnessed() {
        return link.witness()
                .map(device -> devices(device.pid()).get(device.name()))
                .map(columns -> Long.parseLong(columns.get(RECEIVED)) + Long.parseLong(columns.get(SENT)));
    }

    private Map<String, List<String>> devices(long pid) {
        return kernel.text("/proc/" + pid + "/net/dev")
                .orElse("")
                .lines()
                .skip(2)
                .map(line -> line.strip().split(":", 2))
                .filter(line ->
                        line[0].equals("lo") || pid != ProcessHandle.current().pid() || link.isPrivate())
                .collect(Collectors.toMap(line -> line[0], line -> Fields.words(line[1])));
    }
}
