package dev.bottlenose.rig;

import dev.bottlenose.evidence.PathOffer;
import java.util.Optional;

/** From a pod on one node to a pod on another: a veth pair, routing, a tunnel over a wire of 1500 bytes, and the same again. */
enum OverlayPath implements NetworkPath {
    VXLAN(
            "vxlan",
            " id 1 dstport 4789",
            50,
            "Kubernetes: Flannel's default, or Calico with vxlanMode Always. Docker: a Swarm overlay network."),
    IPIP("ipip", "", 20, "Kubernetes: Calico with ipipMode Always.");

    private static final int WIRE_MTU = 1500;
    private static final String TUNNEL = "tunnel0";

    private final String type;
    private final String options;
    private final int mtu;
    private final String howTo;

    OverlayPath(String type, String options, int headerBytes, String howTo) {
        this.type = type;
        this.options = options;
        this.mtu = WIRE_MTU - headerBytes;
        this.howTo = howTo;
    }

    @Override
    public String label() {
        return type;
    }

    @Override
    public PathOffer.Kind kind() {
        return PathOffer.Kind.OVERLAY;
    }

    @Override
    public String howTo() {
        return howTo;
    }

    @Override
    public Optional<String> unavailable() {
        return PrivateNetwork.trial(type, type, tunnel(1, 2));
    }

    @Override
    public void wire(Wiring wiring) {
        Namespace near = wiring.node();
        Namespace far = wiring.node();
        wiring.cable(near, "wire0", far, "wire0");
        join(wiring, far, 1, wiring.server(), Wiring.FAR, wiring.address());
        join(wiring, near, 2, wiring.client(), Wiring.NEAR, "10.213.2.2");
        wiring.watch(far, TUNNEL);
    }

    /** Node N has the pods of 10.213.N.0, and the addresses that end in N on the wire and in the tunnel. */
    private void join(Wiring wiring, Namespace node, int own, Namespace pod, String device, String podAddress) {
        int other = 3 - own;
        String gateway = "10.213." + own + ".1";
        String route = "ip route add 10.213." + other + ".0/24 via ";
        wiring.cable(pod, device, node, "pod0");
        node.run(
                "echo 1 >/proc/sys/net/ipv4/ip_forward",
                Wiring.up("wire0", "10.213.3." + own),
                "ip link set pod0 mtu " + mtu,
                Wiring.up("pod0", gateway),
                tunnel(own, other),
                Wiring.up(TUNNEL, "10.213.4." + own),
                route + "10.213.4." + other);
        pod.run("ip link set " + device + " mtu " + mtu, Wiring.up(device, podAddress), route + gateway);
    }

    private String tunnel(int own, int other) {
        return "ip link add " + TUNNEL + " mtu " + mtu + " type " + type + options + " local 10.213.3." + own
                + " remote 10.213.3." + other;
    }
}
