package dev.bottlenose.rig;

import dev.bottlenose.evidence.Json;
import dev.bottlenose.evidence.PathOffer;
import java.io.IOException;
import java.net.UnixDomainSocketAddress;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.nio.channels.SocketChannel;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;

/** Through slirp4netns's own port forwarding: a TCP stack in user space, behind a tap device. */
final class SlirpPath implements NetworkPath {
    private static final String NAME = "slirp4netns";

    @Override
    public String label() {
        return NAME;
    }

    @Override
    public PathOffer.Kind kind() {
        return PathOffer.Kind.USER_SPACE;
    }

    @Override
    public String howTo() {
        return "podman: --network=slirp4netns:port_handler=slirp4netns. Rootless Docker: DOCKERD_ROOTLESS_ROOTLESSKIT_PORT_DRIVER=slirp4netns.";
    }

    @Override
    public Optional<String> unavailable() {
        return PrivateNetwork.missing(NAME, NAME)
                .or(() -> PastaPath.noTapDevice(NAME))
                .or(PrivateNetwork::unavailable);
    }

    @Override
    public void wire(Wiring wiring) {
        Path socket =
                wiring.scratch().resolve("slirp-" + UUID.randomUUID().toString().substring(0, 8));
        wiring.claim(wiring.address());
        wiring.watch(wiring.server(), "tap0");
        // The MTU is the one that podman sets.
        Child slirp = wiring.forward(Command.of(
                NAME,
                NAME,
                "--configure",
                "--mtu=65520",
                "--disable-host-loopback",
                "--api-socket=" + socket,
                Long.toString(wiring.server().pid()),
                "tap0"));
        slirp.await("to forward its port", () -> forward(socket, wiring.address(), wiring.port()));
    }

    private static boolean forward(Path socket, String address, int port) {
        Map<String, Object> order = Map.of(
                "execute",
                "add_hostfwd",
                "arguments",
                Map.of("proto", "tcp", "host_addr", address, "host_port", port, "guest_port", port));
        try (SocketChannel api = SocketChannel.open(UnixDomainSocketAddress.of(socket))) {
            api.write(ByteBuffer.wrap(Json.MAPPER.writeValueAsBytes(order)));
            return Json.MAPPER
                    .readTree(Channels.newInputStream(api.shutdownOutput()))
                    .has("return");
        } catch (IOException notYet) {
            return false;
        }
    }
}
