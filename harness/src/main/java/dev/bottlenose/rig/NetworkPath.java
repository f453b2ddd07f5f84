package dev.bottlenose.rig;

import dev.bottlenose.evidence.PathOffer;
import dev.bottlenose.scenario.BadInputException;
import java.util.List;
import java.util.Optional;

/** One way for packets to get from a client to a server. */
interface NetworkPath {
    static List<NetworkPath> all() {
        return List.of(
                new HostPath(),
                new RelayPath(),
                PastaPath.SPLICED,
                PastaPath.TAP,
                new SlirpPath(),
                new RootlessPortPath(),
                new DockerProxyPath(),
                new VethPath(),
                new BridgePath(),
                SubinterfacePath.MACVLAN,
                SubinterfacePath.IPVLAN,
                OverlayPath.VXLAN,
                OverlayPath.IPIP,
                new BpfRedirectPath());
    }

    static NetworkPath named(String name) {
        return all().stream()
                .filter(path -> path.label().equals(name))
                .findFirst()
                .orElseThrow(() -> new BadInputException("Unknown network path \"" + name + "\". The paths are "
                        + String.join(
                                ", ", all().stream().map(NetworkPath::label).toList()) + "."));
    }

    /** As in {@code --network}. */
    String label();

    PathOffer.Kind kind();

    /** How a user gets this path in podman, Docker or Kubernetes. */
    String howTo();

    /** Whether the server is in another network namespace than its clients. */
    default boolean isolates() {
        return true;
    }

    /** Whether it changes the client's namespace, which must then be the run's own. */
    default boolean needsPrivateNetwork() {
        return isolates();
    }

    /** Why the harness cannot make this path itself, and how to get it. */
    Optional<String> unavailable();

    /** Makes connections to the wiring's address, in its client's namespace, reach its server's. */
    void wire(Wiring wiring);

    /** Why a container engine that itself works cannot make this path. */
    default Optional<String> unavailable(Installation engine) {
        return isolates()
                ? Optional.of("The harness makes " + label() + " in network namespaces of its own, which "
                        + engine.engine() + " cannot join. Use --engine embedded.")
                : Optional.empty();
    }

    /** The process with which a container engine makes this path, if it can. */
    default Part forwarderOf(Container server, int port) {
        throw new IllegalStateException("No engine makes " + label());
    }
}
