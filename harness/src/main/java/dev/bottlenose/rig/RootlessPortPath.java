package dev.bottlenose.rig;

import dev.bottlenose.evidence.Json;
import dev.bottlenose.evidence.PathOffer;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Through podman's rootlessport, which copies between a socket outside and one that its child opens inside. */
final class RootlessPortPath implements NetworkPath {
    private static final String NAME = "rootlessport";

    /** It reads its settings to the end of its input, and lives until descriptor 3 is closed. */
    private static final String START = "exec 3<&0 4>/dev/null; exec \"$0\" <\"$1\"";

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
        return "Rootless podman: --network=bridge or --network=slirp4netns, with a published port. Rootless Docker's default works the same way.";
    }

    @Override
    public Optional<String> unavailable() {
        return program().isEmpty()
                ? Optional.of("rootlessport is not installed. It comes with podman.")
                : PrivateNetwork.unavailable();
    }

    private static Optional<Path> program() {
        return Programs.helper("podman", NAME);
    }

    @Override
    public void wire(Wiring wiring) {
        Map<String, Object> port = Map.of(
                "host_ip",
                wiring.address(),
                "host_port",
                wiring.port(),
                "container_port",
                wiring.port(),
                "range",
                1,
                "protocol",
                "tcp");
        Path settings = wiring.scratch().resolve(NAME + ".json");
        Json.MAPPER.writeValue(
                settings,
                Map.of(
                        "Mappings",
                        List.of(port),
                        "NetNSPath",
                        wiring.server().file().toString(),
                        "ExitFD",
                        3,
                        "ReadyFD",
                        4,
                        "TmpDir",
                        wiring.scratch().toString(),
                        "ChildIP",
                        Ports.LOOPBACK));
        wiring.claim(wiring.address());
        wiring.server().run("ip link set lo up");
        wiring.watch(wiring.server(), "lo");
        wiring.forward(
                Command.of(NAME, "sh", "-c", START, program().orElseThrow().toString(), settings.toString())
                        .withPipes());
    }
}
