package dev.bottlenose.rig;

import com.google.common.base.Suppliers;
import dev.bottlenose.evidence.Route;
import dev.bottlenose.scenario.BadInputException;
import dev.bottlenose.scenario.Engine;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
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
                .flatMap(engine -> Stream.of(PastaPath.NAME, DockerProxyPath.NAME)
                        .filter(name -> engine.unavailable(List.of(new Route(name, firewallRules, 0)))
                                .isEmpty()))
                .findFirst()
                .orElse(RelayPath.NAME);
    }

    /** Every path's name, with the reason why it cannot be made, if there is one. */
    public Map<String, Optional<String>> paths() {
        Map<String, Optional<String>> paths = new LinkedHashMap<>();
        for (NetworkPath path : NetworkPath.all()) {
            List<Route> alone = List.of(new Route(path.name(), 0, 0));
            paths.put(
                    path.name(),
                    serving(alone).isPresent()
                            ? Optional.empty()
                            : candidates.getLast().get().unavailable(alone));
        }
        return paths;
    }
}
