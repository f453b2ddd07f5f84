package dev.bottlenose.rig;

import dev.bottlenose.evidence.PathOffer;
import java.util.Optional;

/** One veth pair: the least that a network namespace of its own can cost. */
final class VethPath implements NetworkPath {
    @Override
    public String label() {
        return "veth";
    }

    @Override
    public PathOffer.Kind kind() {
        return PathOffer.Kind.KERNEL;
    }

    @Override
    public String howTo() {
        return "Kubernetes: a CNI that routes without encapsulation, such as Calico with ipipMode and vxlanMode Never. podman or Docker as root: call the container's own address.";
    }

    @Override
    public Optional<String> unavailable() {
        return PrivateNetwork.trial("veth", "veth");
    }

    @Override
    public void wire(Wiring wiring) {
        wiring.cable(wiring.client(), Wiring.NEAR, wiring.server(), Wiring.FAR);
        wiring.shareSubnet();
    }
}
