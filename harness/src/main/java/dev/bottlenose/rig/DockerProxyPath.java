package dev.bottlenose.rig;

import dev.bottlenose.scenario.Engine;
import java.util.Optional;

/** Through a port that Docker publishes on loopback, where docker-proxy copies every packet. */
final class DockerProxyPath implements NetworkPath {
    static final String NAME = "docker-proxy";

    @Override
    public String name() {
        return NAME;
    }

    @Override
    public Optional<String> unavailable(Installation engine) {
        return engine.engine() == Engine.DOCKER
                ? Optional.empty()
                : Optional.of(
                        "docker-proxy needs a local Docker daemon that this user may use, and no firewall rules.");
    }

    @Override
    public Link open(Processes processes, Server server, int port) {
        Container postgres = ((ContainerServer) server).publish("bridge", port);
        return new Link(postgres).behind(() -> new EngineForwarder(NAME, "-host-port\0" + port + "\0"));
    }
}
