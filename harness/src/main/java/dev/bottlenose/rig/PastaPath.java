package dev.bottlenose.rig;

import dev.bottlenose.scenario.Engine;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Through pasta, rootless podman's default, into a network namespace that holds the database. */
final class PastaPath implements NetworkPath {
    static final String NAME = "pasta";
    /** Link-local addresses on a template of lo: pasta then needs no route, and gives the database no way out. */
    private static final String OPTIONS = "--foreground --config-net --ipv4-only -u none -T none -U none"
            + " -i lo -I tap0 -a 169.254.2.1 -n 16 -g 169.254.2.2 -M 9a:55:9a:55:9a:55";

    @Override
    public String name() {
        return NAME;
    }

    @Override
    public Optional<String> unavailable(Installation engine) {
        if (engine.engine() == Engine.DOCKER) {
            return Optional.of("Docker has no pasta. Its published port is --network docker-proxy.");
        }
        if (engine.engine() == Engine.PODMAN && !engine.pasta()) {
            return Optional.of(
                    "podman uses pasta only when it is rootless, recent, and has the passt package. Use --engine embedded, or --network relay.");
        }
        if (engine.engine() == Engine.EMBEDDED && Programs.find(NAME).isEmpty()) {
            return Optional.of("pasta is not installed. Install the passt package, or use --network relay.");
        }
        if (!Files.isWritable(Path.of("/dev/net/tun"))) {
            return Optional.of("pasta cannot open /dev/net/tun. Run: sudo modprobe tun; sudo chmod 666 /dev/net/tun");
        }
        return engine.pasta() ? Optional.empty() : PrivateNetwork.refusal();
    }

    @Override
    public Link open(Processes processes, Server server, int port) {
        return switch (server) {
            case EmbeddedServer embedded -> {
                Part postgres = embedded.isolate();
                yield new Link(postgres).behind(() -> processes.start(attachedTo(postgres.handle(), port, processes)));
            }
            case ContainerServer podman -> {
                Container postgres = podman.publish(NAME, port);
                yield new Link(postgres).behind(() -> new EngineForwarder(NAME, postgres.namespace() + "\0"));
            }
        };
    }

    /** pasta could start the database itself, but would then be its parent and be charged for it. */
    private static Command attachedTo(ProcessHandle postgres, int port, Processes processes) {
        List<String> argv =
                new ArrayList<>(List.of(Programs.find("pasta").orElseThrow().toString()));
        argv.addAll(List.of(OPTIONS.split(" ", -1)));
        argv.addAll(List.of("-t", Ports.LOOPBACK + "/" + port + ":" + Server.INNER_PORT));
        if (!Account.isRoot()) {
            argv.add(Long.toString(postgres.pid()));
            return Command.of("pasta", argv);
        }
        // Root's pasta drops the right to look into another user's process, so it gets the namespace as a file, in a
        // mount namespace that ends with it.
        String file = processes.scratch().resolve("netns").toString();
        argv.addAll(List.of("--runas", "0", "--netns", file));
        String bind = "touch \"$0\" && mount --bind /proc/" + postgres.pid() + "/ns/net \"$0\" && exec \"$@\"";
        return Command.of("pasta", argv).under(List.of("unshare", "--mount", "sh", "-c", bind, file));
    }
}
