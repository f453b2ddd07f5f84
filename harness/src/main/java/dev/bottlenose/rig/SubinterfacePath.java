package dev.bottlenose.rig;

import dev.bottlenose.evidence.PathOffer;
import java.util.Optional;

/** Both ends on subinterfaces of one parent device, between which the kernel switches without a bridge. */
enum SubinterfacePath implements NetworkPath {
    MACVLAN("macvlan", "bridge"),
    IPVLAN("ipvlan", "l2");

    private static final String PARENT = "ip link add parent0 up type veth peer name parent1; ip link set parent1 up";

    private final String type;
    private final String mode;

    SubinterfacePath(String type, String mode) {
        this.type = type;
        this.mode = mode;
    }

    @Override
    public String label() {
        return type;
    }

    @Override
    public PathOffer.Kind kind() {
        return PathOffer.Kind.KERNEL;
    }

    @Override
    public String howTo() {
        return "podman or Docker as root: network create -d " + type
                + " -o parent=eth0; the host needs a subinterface too, to reach its containers. Kubernetes: the " + type
                + " CNI plugin.";
    }

    @Override
    public Optional<String> unavailable() {
        return PrivateNetwork.trial(type, type, PARENT, add("probe"));
    }

    @Override
    public void wire(Wiring wiring) {
        wiring.node()
                .run(
                        PARENT,
                        add(Wiring.NEAR),
                        add(Wiring.FAR),
                        "ip link set " + Wiring.NEAR + " netns "
                                + wiring.client().pid(),
                        "ip link set " + Wiring.FAR + " netns "
                                + wiring.server().pid());
        wiring.removeLater(wiring.client(), Wiring.NEAR);
        wiring.removeLater(wiring.server(), Wiring.FAR);
        wiring.shareSubnet();
    }

    private String add(String device) {
        return "ip link add " + device + " link parent0 type " + type + " mode " + mode;
    }
}
