package dev.bottlenose.experiment;

import dev.bottlenose.evidence.Role;
import dev.bottlenose.evidence.Route;
import dev.bottlenose.load.Certificates;
import dev.bottlenose.load.Driver;
import dev.bottlenose.load.GatlingDriver;
import dev.bottlenose.load.NettyDriver;
import dev.bottlenose.rig.Link;
import dev.bottlenose.rig.Outside;
import dev.bottlenose.rig.Processes;
import dev.bottlenose.scenario.Home;
import dev.bottlenose.scenario.Plan;
import java.net.URI;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** How load reaches an app: the driver, and with {@code --path-before app} the route from it. */
final class Approach implements AutoCloseable {
    private record Made(Route route, URI app, Link link) {}

    private final Stage stage;
    private final Driver inside;
    private final @Nullable Outside outside;

    /** The driver in the outside namespace. A process cannot change its namespace, so there are two. */
    private final @Nullable Driver far;

    private @Nullable Made made;

    Approach(Plan plan, Stage stage, Processes processes) {
        this.stage = stage;
        int threads = stage.cpus(Role.LOAD).size();
        inside = plan.gatlingDrives()
                ? GatlingDriver.start(processes, Home.find(), threads)
                : NettyDriver.start(processes, threads);
        outside = plan.sweep().before() == Role.APP ? new Outside(processes) : null;
        far = outside == null ? null : NettyDriver.start(processes, threads, Certificates.VERIFY, outside::enter);
    }

    /** Returns what the driver must call. A path leads to one app, so it is made anew for each. */
    URI leadTo(URI app) {
        if (outside == null) {
            return app;
        }
        if (made == null || !made.route().equals(stage.route()) || !made.app().equals(app)) {
            driver().hangUp();
            link().ifPresent(Link::close);
            made = new Made(stage.route(), app, outside.link(stage.route(), app.getPort()));
            made.link().pinForwarders(stage.cpus(Role.FORWARDER));
        }
        return made.link().origin();
    }

    Driver driver() {
        return far != null && link().filter(Link::isolates).isPresent() ? far : inside;
    }

    Optional<Link> link() {
        return Optional.ofNullable(made).map(Made::link);
    }

    @Override
    public void close() {
        try (outside;
                far;
                inside) {
            link().ifPresent(Link::close);
        }
    }
}
