package dev.bottlenose.rig;

import dev.bottlenose.evidence.PathOffer;
import dev.bottlenose.evidence.Route;
import java.util.Optional;

/** Nothing in between: the server listens on its clients' own loopback interface. */
class HostPath implements NetworkPath {
    @Override
    public String label() {
        return Route.HOST.network();
    }

    @Override
    public PathOffer.Kind kind() {
        return PathOffer.Kind.NONE;
    }

    @Override
    public String howTo() {
        return "podman or Docker: --network=host. Kubernetes: hostNetwork: true.";
    }

    @Override
    public boolean isolates() {
        return false;
    }

    @Override
    public Optional<String> unavailable() {
        return Optional.empty();
    }

    @Override
    public void wire(Wiring wiring) {}
}
