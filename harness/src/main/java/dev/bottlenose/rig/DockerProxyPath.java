package dev.bottlenose.rig;

import dev.bottlenose.evidence.PathOffer;
import dev.bottlenose.scenario.Engine;
import java.nio.file.Path;
import java.util.Optional;

/** Through a port that Docker publishes on loopback: docker-proxy copies every packet, and sends it over a bridge. */
final class DockerProxyPath implements NetworkPath {
    static final String NAME = "docker-proxy";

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
        return "Docker: the default for a port that is published and called on localhost.";
    }

    @Override
    public Optional<String> unavailable() {
        return program().isEmpty()
                ? Optional.of("docker-proxy is not installed. It comes with Docker's daemon.")
                : PrivateNetwork.trial("a bridge", "bridge", "ip link add probe type bridge");
    }

    @Override
    public Optional<String> unavailable(Installation engine) {
        return engine.engine() == Engine.DOCKER
                ? Optional.empty()
                : Optional.of("podman has no docker-proxy. Use --engine docker or embedded.");
    }

    private static Optional<Path> program() {
        return Programs.find(NAME).or(() -> Programs.helper("docker", NAME));
    }

    @Override
    public Part forwarderOf(Container server, int port) {
        return new EngineForwarder(NAME, "-host-port\0" + port + "\0");
    }

    /** Without a daemon. The proxy reports on descriptor 3. */
    @Override
    public void wire(Wiring wiring) {
        BridgePath.build(wiring);
        int port = wiring.port();
        wiring.forward(Command.of(
                NAME,
                "sh",
                "-c",
                "exec \"$@\" 3>/dev/null",
                "sh",
                program().orElseThrow().toString(),
                "-proto=tcp",
                "-host-ip=" + wiring.address(),
                "-host-port=" + port,
                "-container-ip=" + BridgePath.CONTAINER,
                "-container-port=" + port));
    }
}
