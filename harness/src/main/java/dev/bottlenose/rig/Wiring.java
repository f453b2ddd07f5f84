package dev.bottlenose.rig;

import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What a path builds so that connections to an address, made in one network namespace, reach the same port in another.
 * Closing it takes all of that away. If the harness is killed, it ends with the namespaces.
 */
final class Wiring implements AutoCloseable {
    /** What a path calls its device in the client's namespace, and in the server's. */
    static final String NEAR = "path0";

    static final String FAR = "eth0";

    /** The client's address, or its gateway's, in the subnet that holds {@link #address}. */
    static final String NEIGHBOUR = "10.213.1.1";

    private final Processes processes;
    private final Namespace client;
    private final Namespace server;
    private final String address;
    private final int port;
    private final List<Part> forwarders = new ArrayList<>();
    private final List<Namespace> namespaces = new ArrayList<>();
    private final Deque<Runnable> undo = new ArrayDeque<>();
    private Link.@Nullable Device witness;

    Wiring(Processes processes, Namespace client, Namespace server, String address, int port) {
        this.processes = processes;
        this.client = client;
        this.server = server;
        this.address = address;
        this.port = port;
        namespaces.addAll(Stream.of(client, server).distinct().toList());
    }

    Namespace client() {
        return client;
    }

    Namespace server() {
        return server;
    }

    String address() {
        return address;
    }

    int port() {
        return port;
    }

    Path scratch() {
        return processes.scratch();
    }

    /** A further namespace, which stands for a machine. */
    Namespace node() {
        Child holder = Namespace.hold(processes);
        undo.push(holder::close);
        namespaces.add(Namespace.of(holder));
        return namespaces.getLast();
    }

    /** Joins two namespaces by a veth pair. */
    void cable(Namespace one, String device, Namespace other, String peer) {
        one.run("ip link add " + device + " up type veth peer name " + peer + " netns " + other.pid());
        other.run("ip link set " + peer + " up");
        removeLater(one, device);
    }

    void removeLater(Namespace where, String device) {
        undoWith(where, "ip link del " + device);
    }

    /** A failure is none here: a device goes by itself with the namespace of its peer. */
    void undoWith(Namespace where, String line) {
        undo.push(() -> Programs.run(where.enter(Namespace.script(line))));
    }

    /** Puts {@link #NEAR} and {@link #FAR} on one subnet, with the address at the server's end. */
    void shareSubnet() {
        client.run(up(NEAR, NEIGHBOUR));
        server.run(up(FAR, address));
        watch(server, FAR);
    }

    /** The line that brings a device up in a subnet of 256 addresses. */
    static String up(String device, String ownAddress) {
        return "ip addr add " + ownAddress + "/24 dev " + device + "; ip link set " + device + " up";
    }

    /** Makes an address the client's own. Connections to it come from loopback, as those to a published port do. */
    void claim(String claimed) {
        if (!claimed.equals(Ports.LOOPBACK)) {
            String route = " local " + claimed + " dev lo src " + Ports.LOOPBACK;
            client.run("ip route add" + route);
            undoWith(client, "ip route del" + route);
        }
    }

    /** Starts a forwarder on the client's side. */
    Child forward(Command command) {
        Child forwarder = processes.start(client.enter(command));
        adopt(forwarder);
        return forwarder;
    }

    void adopt(Part forwarder) {
        forwarders.add(forwarder);
        undo.push(forwarder::close);
    }

    /** Names the device whose counters show that traffic took the path. */
    void watch(Namespace where, String device) {
        witness = new Link.Device(where.pid(), device);
    }

    /** Nearest to the server first. */
    List<Part> forwarders() {
        return forwarders;
    }

    List<Namespace> namespaces() {
        return namespaces;
    }

    Optional<Link.Device> witness() {
        return Optional.ofNullable(witness);
    }

    @Override
    public void close() {
        while (!undo.isEmpty()) {
            undo.pop().run();
        }
    }
}
