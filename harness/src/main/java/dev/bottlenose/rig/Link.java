package dev.bottlenose.rig;

import static java.util.Objects.requireNonNull;

import dev.bottlenose.evidence.Route;
import java.net.URI;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One route, made. No forwarder is the server's ancestor, so each can be measured and limited alone. */
public final class Link implements AutoCloseable {
    /** Where a server is found in the run's own namespace. Unlike loopback, a path can take it to another. */
    static final String MOVABLE = "10.213.1.2";

    /** Where a path leads when the relay has the address that clients know. */
    private static final String BEHIND_RELAY = "10.213.1.3";

    /** A network device, in the namespace of a process. */
    public record Device(long pid, String name) {}

    private final NetworkPath path;
    private final Wiring wiring;
    private final @Nullable Part server;
    private final String address;

    private final int port;

    /** @param address with the port, what clients call; it is the wiring's unless a relay stands between */
    private Link(NetworkPath path, Wiring wiring, @Nullable Part server, String address, int port) {
        this.path = path;
        this.wiring = wiring;
        this.server = server;
        this.address = address;
        this.port = port;
    }

    /** Starts PostgreSQL so that queries to the address and port reach it by the route. */
    static Link toDatabase(Processes processes, Route route, Server database, String address, int port) {
        NetworkPath path = NetworkPath.named(route.network());
        boolean relayed = RelayPath.isNeededFor(route);
        int inner = relayed ? Ports.free() : port;
        String target = !relayed ? address : path.isolates() && address.equals(MOVABLE) ? BEHIND_RELAY : Ports.LOOPBACK;
        if (path.isolates()) {
            Part postgres = database.isolate(path, inner);
            return new Link(
                            path,
                            new Wiring(processes, Namespace.here(), Namespace.of(postgres), target, inner),
                            postgres,
                            address,
                            port)
                    .wire(route);
        }
        Wiring wiring = new Wiring(processes, Namespace.here(), Namespace.here(), target, inner);
        wiring.claim(target);
        return new Link(path, wiring, database.listen(target, inner), address, port).wire(route);
    }

    /** Leads from the load, in {@code outside} if the path isolates, to an app that listens here on every address. */
    static Link toApp(Processes processes, Route route, Namespace outside, int port) {
        NetworkPath path = NetworkPath.named(route.network());
        String target = path.isolates() ? MOVABLE : Ports.LOOPBACK;
        Wiring wiring =
                new Wiring(processes, path.isolates() ? outside : Namespace.here(), Namespace.here(), target, port);
        Link link = RelayPath.isNeededFor(route)
                ? new Link(path, wiring, null, Ports.LOOPBACK, Ports.free())
                : new Link(path, wiring, null, target, port);
        link.wire(route).awaitForwarders();
        return link;
    }

    private Link wire(Route route) {
        try {
            if (server instanceof Container container && path.isolates()) {
                wiring.adopt(path.forwarderOf(container, wiring.port()));
            } else {
                path.wire(wiring);
            }
            if (RelayPath.isNeededFor(route)) {
                wiring.claim(address);
                wiring.forward(RelayPath.command(address, port, wiring, route.delayMicros()));
            }
            return this;
        } catch (RuntimeException e) {
            close();
            throw e;
        }
    }

    /** Waits until the forwarders listen, and have made their device. With a database, a query shows that. */
    private void awaitForwarders() {

        List<Integer> ports =
                path.kind().isInKernel() || !path.isolates() ? List.of(port) : List.of(port, wiring.port());
        wiring.forwarders()
                .forEach(forwarder -> forwarder.await(
                        "to listen",
                        () -> wiring.client().listening().containsAll(ports)
                                && witness().stream()
                                        .allMatch(device -> new Namespace(device.pid()).has(device.name()))));
    }

    Part server() {
        return requireNonNull(server);
    }

    /** What a client calls to reach an app by this route. */
    public URI origin() {
        return URI.create("http://" + address + ":" + port);
    }

    /** Whether its two ends are in different namespaces. */
    public boolean isolates() {
        return path.isolates();
    }

    /** Whether every device in the harness's namespace is known to be the run's own. */
    public boolean isPrivate() {
        return !wiring.address().equals(Ports.LOOPBACK);
    }

    public boolean isInKernel() {
        return path.kind().isInKernel();
    }

    /** The path's own forwarder, or else the relay that adds a delay. For sensing, pinning and quotas only. */
    public Optional<ProcessHandle> forwarder() {
        return wiring.forwarders().stream().findFirst().map(Part::handle);
    }

    /** The device that all traffic on this path must cross, if it has one. */
    public Optional<Device> witness() {
        return wiring.witness();
    }

    /** A process in each namespace that the path crosses. */
    public List<Long> namespaces() {
        return wiring.namespaces().stream().map(Namespace::pid).toList();
    }

    public void pinForwarders(List<Integer> cpus) {
        wiring.forwarders().forEach(forwarder -> forwarder.pin(cpus));
    }

    public void checkAlive() {
        Stream.concat(Stream.ofNullable(server), wiring.forwarders().stream()).forEach(Part::checkAlive);
    }

    /** The server goes first, so that its goodbye still reaches the clients. */
    @Override
    public void close() {
        if (server != null) {
            server.close();
        }
        wiring.close();
    }
}
