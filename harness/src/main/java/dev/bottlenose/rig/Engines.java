package dev.bottlenose.rig;

import static java.util.Objects.requireNonNullElse;

import com.google.common.base.Suppliers;
import dev.bottlenose.evidence.PathOffer;
import dev.bottlenose.evidence.Route;
import dev.bottlenose.scenario.BadInputException;
import dev.bottlenose.scenario.Engine;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Gatherers;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The engines that a run may use, best first. Each is asked once, and only if it is needed. */
public final class Engines {
    private final List<Supplier<Installation>> candidates;

    /** @param image the user's image, which only a container engine can run */
    public Engines(Engine wanted, @Nullable String image) {
        if (wanted == Engine.EMBEDDED && image != null) {
            throw new BadInputException(
                    "--image needs a container engine. Leave it out, or use --engine podman or docker.");
        }
        candidates = (wanted == Engine.AUTO
                        ? Stream.of(Engine.PODMAN, Engine.DOCKER, Engine.EMBEDDED)
                        : Stream.of(wanted))
                .filter(engine -> image == null || engine != Engine.EMBEDDED)
                .<Supplier<Installation>>map(engine -> Suppliers.memoize(() -> Installation.of(engine)))
                .toList();
    }

    /** The first that can make all these routes. If none can, the last one's reason is the one that asks least. */
    Installation choose(Collection<Route> routes) {
        routes.forEach(route -> NetworkPath.named(route.network()));
        return serving(routes)
                .orElseThrow(() -> new UnavailableException(
                        candidates.getLast().get().unavailable(routes).orElseThrow()));
    }

    /** As {@link #choose}. Never AUTO. */
    public Engine engineFor(Collection<Route> routes) {
        return choose(routes).engine();
    }

    /** The engine for an app's image: the one that was asked for, or the first of podman and Docker that answers. */
    public static Engine forImages(Engine wanted) {
        return new Engines(wanted == Engine.EMBEDDED ? Engine.AUTO : wanted, "")
                .serving(List.of())
                .orElseThrow(
                        () -> new UnavailableException(
                                "An app is to run in a container, and no container engine on this machine answers. Install podman."))
                .engine();
    }

    /** Whether the embedded engine makes this path only inside a {@link PrivateNetwork}. */
    public static boolean needsPrivateNetwork(Route route) {
        return NetworkPath.named(route.network()).needsPrivateNetwork();
    }

    public static boolean isInKernel(Route route) {
        return NetworkPath.named(route.network()).kind().isInKernel();
    }

    private Optional<Installation> serving(Collection<Route> routes) {
        return candidates.stream()
                .map(Supplier::get)
                .filter(engine -> engine.unavailable(routes).isEmpty())
                .findFirst();
    }

    /** The forwarding path to compare with {@code host} when the user names none. */
    public String defaultForwarder(int firewallRules) {
        return candidates.stream()
                .map(Supplier::get)
                .flatMap(engine -> Stream.of(PastaPath.SPLICED.label(), DockerProxyPath.NAME)
                        .filter(name -> engine.engine() != Engine.EMBEDDED || !name.equals(DockerProxyPath.NAME))
                        .filter(name -> engine.unavailable(List.of(new Route(name, firewallRules, 0)))
                                .isEmpty()))
                .findFirst()
                .orElse(RelayPath.NAME);
    }

    /** Every path, with the reason why it cannot be made, if there is one. */
    public List<PathOffer> paths() {
        return NetworkPath.all().stream()
                .gather(Gatherers.mapConcurrent(NetworkPath.all().size(), this::offer))
                .toList();
    }

    public PathOffer path(String name) {
        return offer(NetworkPath.named(name));
    }

    private PathOffer offer(NetworkPath path) {
        String obstacle = null;
        for (Supplier<Installation> engine : candidates.reversed()) {
            Optional<String> found = engine.get().unavailable(List.of(new Route(path.label(), 0, 0)));
            if (found.isEmpty()) {
                return new PathOffer(path.label(), path.kind(), null, path.howTo());
            }
            obstacle = requireNonNullElse(obstacle, found.get());
        }
        return new PathOffer(path.label(), path.kind(), obstacle, path.howTo());
    }
}
