package dev.bottlenose.rig;

import dev.bottlenose.scenario.BadInputException;
import java.util.List;
import java.util.Optional;

/** One way for packets to get from an app to its database. */
interface NetworkPath {
    static List<NetworkPath> all() {
        return List.of(new HostPath(), new RelayPath(), new PastaPath(), new DockerProxyPath());
    }

    static NetworkPath named(String name) {
        return all().stream()
                .filter(path -> path.name().equals(name))
                .findFirst()
                .orElseThrow(() -> new BadInputException("Unknown network path \"" + name + "\". The paths are "
                        + String.join(
                                ", ", all().stream().map(NetworkPath::name).toList()) + "."));
    }

    String name();

    /** Why this path cannot be made with an engine that itself works, and how to get it. */
    default Optional<String> unavailable(Installation engine) {
        return Optional.empty();
    }

    /** Starts the server and whatever else it takes for queries to a loopback port to reach it by this path. */
    Link open(Processes processes, Server server, int port);

    /** As {@link #open}, with time added to every round trip. */
    default Link open(Processes processes, Server server, int port, long delayMicros) {
        return delayMicros == 0
                ? open(processes, server, port)
                : RelayPath.before(inner -> open(processes, server, inner), processes, port, delayMicros);
    }
}
