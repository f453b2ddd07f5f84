package dev.bottlenose.rig;

import dev.bottlenose.evidence.Route;
import dev.bottlenose.scenario.BadInputException;
import dev.bottlenose.scenario.Engine;
import java.util.Collection;
import java.util.List;
import java.util.Optional;

/** Decides what runs PostgreSQL, and refuses routes that cannot be made before anything is started. */
final class Engines {
    private Engines() {}

    static Engine choose(Database.Options options) {
        options.routes().forEach(Engines::validate);
        Optional<String> reason = unavailable(Engine.EMBEDDED, options.routes());
        if (reason.isPresent()) {
            throw new UnavailableException(reason.get());
        }
        return Engine.EMBEDDED;
    }

    static Optional<String> unavailable(Engine engine, Collection<Route> routes) {
        return routes.stream()
                .flatMap(route -> NetworkPath.named(route.network()).unavailable(engine).stream())
                .findFirst();
    }

    static void validate(Route route) {
        NetworkPath.named(route.network());
    }

    static Server start(Engine engine, Processes processes, Settings settings, Database.Options options) {
        return new EmbeddedServer(processes, settings);
    }
}
