package dev.bottlenose.rig;

import dev.bottlenose.evidence.PathOffer;
import java.util.Base64;
import java.util.Optional;

/**
 * Two pods on one node, where an eBPF program hands each packet from one veth straight into the other pod. The node has
 * no address and does not forward, so nothing else can carry it.
 */
final class BpfRedirectPath implements NetworkPath {
    private static final String CLIENT_MAC = "02:00:00:00:00:01";
    private static final String SERVER_MAC = "02:00:00:00:00:02";
    private static final int CLIENT_INDEX = 101;
    private static final int SERVER_INDEX = 102;

    @Override
    public String label() {
        return "bpf-redirect";
    }

    @Override
    public PathOffer.Kind kind() {
        return PathOffer.Kind.EBPF;
    }

    @Override
    public String howTo() {
        return "Kubernetes: a CNI that routes in eBPF, such as Cilium with eBPF host routing. This path is the technique alone.";
    }

    @Override
    public Optional<String> unavailable() {
        return Account.isRoot()
                ? PrivateNetwork.trial(
                        "bpf_redirect_peer", "cls_bpf sch_ingress", redirect(PrivateNetwork.TRIAL_DEVICE, 1))
                : Optional.of("Only root may load an eBPF program.");
    }

    @Override
    public void wire(Wiring wiring) {
        // A packet is marked as meant for this host or not where it first arrives, so each port has its destination's
        // address.
        wiring.node()
                .run(
                        port("in0", CLIENT_INDEX, SERVER_MAC, Wiring.NEAR, CLIENT_MAC, wiring.client()),
                        port("out0", SERVER_INDEX, CLIENT_MAC, Wiring.FAR, SERVER_MAC, wiring.server()),
                        redirect("in0", SERVER_INDEX),
                        redirect("out0", CLIENT_INDEX));
        wiring.removeLater(wiring.client(), Wiring.NEAR);
        wiring.removeLater(wiring.server(), Wiring.FAR);
        wiring.shareSubnet();
    }

    private static String port(String device, int index, String mac, String peer, String peerMac, Namespace pod) {
        return "ip link add " + device + " index " + index + " address " + mac + " up type veth peer name " + peer
                + " address " + peerMac + " netns " + pod.pid();
    }

    /** tc mounts a file system for eBPF, so it runs in a mount namespace that ends with it, as the program's file does. */
    private static String redirect(String device, int toIndex) {
        return "tc qdisc add dev " + device + " clsact; unshare --mount sh -ec 'mount -t tmpfs none /tmp; echo "
                + Base64.getEncoder().encodeToString(BpfObject.redirectingTo(toIndex))
                + " | base64 -d >/tmp/redirect.o; tc filter add dev " + device
                + " ingress bpf direct-action object-file /tmp/redirect.o section tc'";
    }
}
