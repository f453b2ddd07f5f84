package dev.bottlenose.rig;

import dev.bottlenose.evidence.PathOffer;
import java.util.Optional;

/** A port published as a rootful engine does it: connection tracking, DNAT and masquerading, then a bridge and a veth pair. */
final class BridgePath implements NetworkPath {
    static final String CONTAINER = "10.213.2.2";

    private static final String GATEWAY = "10.213.2.1";
    private static final String TABLE = "ip bottlenose_nat";

    @Override
    public String label() {
        return "bridge";
    }

    @Override
    public PathOffer.Kind kind() {
        return PathOffer.Kind.KERNEL;
    }

    @Override
    public String howTo() {
        return "podman as root: the default for a published port. Docker: set \"userland-proxy\": false in daemon.json.";
    }

    @Override
    public Optional<String> unavailable() {
        return PrivateNetwork.missing("nft", "nftables")
                .or(() -> PrivateNetwork.trial(
                        "a bridge with NAT",
                        "bridge nft_chain_nat nft_nat nft_masq",
                        "ip link add probe type bridge",
                        nat(Link.MOVABLE)));
    }

    @Override
    public void wire(Wiring wiring) {
        build(wiring);
        wiring.undoWith(wiring.client(), "nft delete table " + TABLE);
        wiring.client().run("echo 1 >/proc/sys/net/ipv4/conf/bridge0/route_localnet", nat(wiring.address()));
    }

    /** The bridge, with the server behind it at {@link #CONTAINER} and the address that clients call still at home. */
    static void build(Wiring wiring) {
        wiring.claim(wiring.address());
        wiring.cable(wiring.client(), Wiring.NEAR, wiring.server(), Wiring.FAR);
        wiring.removeLater(wiring.client(), "bridge0");
        wiring.client()
                .run(
                        "ip link add bridge0 type bridge",
                        "ip link set " + Wiring.NEAR + " master bridge0",
                        Wiring.up("bridge0", GATEWAY));
        wiring.server().run(Wiring.up(Wiring.FAR, CONTAINER));
        wiring.watch(wiring.server(), Wiring.FAR);
    }

    private static String nat(String address) {
        return "nft 'table " + TABLE + " { chain out { type nat hook output priority -100; ip daddr " + address
                + " dnat to " + CONTAINER
                + "; }; chain post { type nat hook postrouting priority 100; oifname bridge0 masquerade; }; }'";
    }
}
