package dev.bottlenose.rig;

import dev.bottlenose.evidence.PathOffer;
import dev.bottlenose.scenario.Engine;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Through pasta, rootless podman's default. It splices connections from loopback, and sends others through a tap device. */
enum PastaPath implements NetworkPath {
    SPLICED("pasta", "podman 5: the default when rootless, for a port that is published and called on localhost."),
    TAP("pasta-tap", "podman 5: --network=pasta:--no-splice. Connections from other machines always take this path.");

    private static final String PROGRAM = "pasta";
    private static final String NO_SPLICE = "--no-splice";

    /** Link-local addresses on a template of lo: pasta then needs no route, and gives the server no way out. */
    private static final String OPTIONS = "--foreground --config-net --ipv4-only -u none -T none -U none"
            + " -i lo -I tap0 -a 169.254.2.1 -n 16 -g 169.254.2.2 -M 9a:55:9a:55:9a:55";

    private final String label;
    private final String howTo;

    PastaPath(String label, String howTo) {
        this.label = label;
        this.howTo = howTo;
    }

    @Override
    public String label() {
        return label;
    }

    @Override
    public PathOffer.Kind kind() {
        return PathOffer.Kind.USER_SPACE;
    }

    @Override
    public String howTo() {
        return howTo;
    }

    @Override
    public boolean needsPrivateNetwork() {
        return false;
    }

    @Override
    public Optional<String> unavailable() {
        if (Programs.find(PROGRAM).isEmpty()) {
            return Optional.of("pasta is not installed. Install the passt package, or use --network relay.");
        }
        if (this == TAP && !Programs.run(PROGRAM, "--help").text().contains(NO_SPLICE)) {
            return Optional.of("This pasta has no " + NO_SPLICE + ". Install a passt of 2025 or later.");
        }
        return noTapDevice(PROGRAM).or(PrivateNetwork::refusal);
    }

    @Override
    public Optional<String> unavailable(Installation engine) {
        if (this == TAP) {
            return NetworkPath.super.unavailable(engine);
        }
        if (engine.engine() == Engine.DOCKER) {
            return Optional.of("Docker has no pasta. Its published port is --network docker-proxy.");
        }
        return engine.pasta()
                ? noTapDevice(PROGRAM)
                : Optional.of(
                        "podman uses pasta only when it is rootless, recent, and has the passt package. Use --engine embedded, or --network relay.");
    }

    static Optional<String> noTapDevice(String program) {
        return Files.isWritable(Path.of("/dev/net/tun"))
                ? Optional.empty()
                : Optional.of(
                        program + " cannot open /dev/net/tun. Run: sudo modprobe tun; sudo chmod 666 /dev/net/tun");
    }

    @Override
    public Part forwarderOf(Container server, int port) {
        return new EngineForwarder(PROGRAM, server.namespace() + "\0");
    }

    /** pasta could start the server itself, but would then be its parent and be charged for it. */
    @Override
    public void wire(Wiring wiring) {
        List<String> argv =
                new ArrayList<>(List.of(Programs.find(PROGRAM).orElseThrow().toString()));
        argv.addAll(List.of(OPTIONS.split(" ", -1)));
        if (this == TAP) {
            argv.add(NO_SPLICE);
        }
        argv.addAll(List.of("-t", wiring.address() + "/" + wiring.port()));
        wiring.claim(wiring.address());
        wiring.watch(wiring.server(), this == TAP ? "tap0" : "lo");
        if (!Account.isRoot() && !wiring.server().isHere()) {
            argv.add(Long.toString(wiring.server().pid()));
            wiring.forward(Command.of(PROGRAM, argv));
            return;
        }
        // With no user namespace to join, pasta drops the right to look into another process. So it gets the namespace
        // as a file, in a mount namespace that ends with it.
        String file = wiring.scratch().resolve("netns").toString();
        argv.addAll(List.of("--runas", Account.ids(), "--netns", file));
        String bind = "touch \"$0\" && mount --bind " + wiring.server().file() + " \"$0\" && exec \"$@\"";
        wiring.forward(Command.of(PROGRAM, argv).under(List.of("unshare", "--mount", "sh", "-c", bind, file)));
    }
}
