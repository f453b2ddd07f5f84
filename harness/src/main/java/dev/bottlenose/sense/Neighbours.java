package dev.bottlenose.sense;

import static java.util.Objects.requireNonNull;

import dev.bottlenose.evidence.Role;
import dev.bottlenose.sense.SocketOwners.Link;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Follows an app's connections to its clients, its forwarder and its database. */
final class Neighbours {
    private static final Pattern FORWARDER =
            Pattern.compile("pasta|passt|slirp4netns|rootlessport|rootlesskit|docker-proxy");
    /** These may well connect onwards, to a replica, without being forwarders. */
    private static final Pattern DATABASE =
            Pattern.compile("postgres|postmaster|mysqld|mariadbd|mongod|redis-server|valkey-server");

    private final Kernel kernel;
    private final Census census;
    private final SocketOwners owners;
    private final Map<Long, Backend> backends = new HashMap<>();

    Neighbours(Kernel kernel) {
        this.kernel = kernel;
        census = Census.take(kernel);
        owners = new SocketOwners(kernel, census);
        named(DATABASE).forEach(pid -> Backend.of(kernel, pid).ifPresent(backend -> backends.put(pid, backend)));
    }

    Map<Role, Long> around(long app) {
        Map<Role, Long> roles = new EnumMap<>(Role.class);
        roles.put(Role.APP, app);
        List<Link> links = linksOf(app);
        List<Link> outbound = toBusiestPort(links);
        peerOf(outbound).or(() -> hiddenForwarder(outbound)).ifPresent(peer -> {
            if (forwards(peer, outbound.size())) {
                roles.put(Role.FORWARDER, peer);
                peerOf(toBusiestPort(linksOf(peer)))
                        .or(() -> onlyServerWith(outbound.size()))
                        .ifPresent(database -> roles.put(Role.DATABASE, database));
            } else {
                roles.put(Role.DATABASE, peer);
            }
        });
        List<Link> inbound = inbound(links);
        peerOf(inbound).ifPresent(client -> {
            if (forwards(client, inbound.size())) {
                roles.putIfAbsent(Role.FORWARDER, client);
                peerOf(inbound(linksOf(client)))
                        .filter(load -> load != app)
                        .ifPresent(load -> roles.put(Role.LOAD, load));
            } else {
                roles.put(Role.LOAD, client);
            }
        });
        return roles;
    }

    int clientsOf(long app) {
        return inbound(linksOf(app)).size();
    }

    /** What listens on a port is the app, unless it only forwards: then the app is behind it, and may be out of sight. */
    Map<Role, Long> serving(int port, long viewer) {
        List<Long> listeners = owners.listeningOn(port, viewer).stream()
                .map(this::original)
                .distinct()
                .toList();
        if (listeners.size() != 1) {
            return Map.of();
        }
        long listener = listeners.getFirst();
        return FORWARDER.matcher(census.name(listener)).lookingAt()
                ? Map.of(Role.FORWARDER, listener)
                : around(listener);
    }

    private List<Link> linksOf(long root) {
        // pasta may be the parent of the database that it forwards to.
        return owners.linksOf(census.family(root).stream()
                .filter(pid -> !FORWARDER.matcher(census.name(root)).lookingAt()
                        || census.name(pid).equals(census.name(root)))
                .toList());
    }

    private static List<Link> inbound(List<Link> links) {
        return links.stream().filter(Link::inbound).toList();
    }

    /** A pool makes more connections than an exporter of traces or logs does. */
    private static List<Link> toBusiestPort(List<Link> links) {
        return largestGroup(
                        links.stream().filter(link -> !link.inbound()),
                        link -> link.socket().remote())
                .orElse(List.of());
    }

    private Optional<Long> peerOf(List<Link> links) {
        Stream<Long> peers = links.stream()
                .flatMap(link -> link.peer().or(() -> backendServing(link)).stream())
                .map(this::original);
        return largestGroup(peers, pid -> pid).map(List::getFirst);
    }

    private static <T> Optional<List<T>> largestGroup(Stream<T> items, Function<T, Object> key) {
        return items.collect(Collectors.groupingBy(key)).values().stream().max(Comparator.comparingInt(List::size));
    }

    /** Another user's backend hides its sockets, but its title has its client's port. */
    private Optional<Long> backendServing(Link link) {
        if (link.inbound() || hiddenForwarder(List.of(link)).isPresent()) {
            return Optional.empty();
        }
        return backends.keySet().stream()
                .filter(pid -> Objects.equals(
                        requireNonNull(backends.get(pid)).clientPort(),
                        link.socket().local().port()))
                .findFirst();
    }

    /** Servers that fork give each connection to a copy of themselves. */
    private long original(long pid) {
        ProcStat stat = requireNonNull(census.processes().get(pid));
        boolean copy = stat.isUnchangedFork() && census.name(stat.parent()).equals(stat.name());
        return copy ? original(stat.parent()) : pid;
    }

    /** pasta and docker-proxy hide their sockets, but their command lines have the ports that they publish. */
    private Optional<Long> hiddenForwarder(List<Link> links) {
        return links.stream().findFirst().flatMap(link -> {
            Pattern port = Pattern.compile("(?:-t|--tcp-ports|-host-port)[ =](?:\\S*[/,])?"
                    + link.socket().remote().port() + "\\b");
            return named(FORWARDER)
                    .filter(pid -> port.matcher(kernel.commandLine(pid)).find())
                    .findFirst();
        });
    }

    /** An unknown forwarder gives itself away by about one connection on its far side for each on the near one. */
    private boolean forwards(long pid, int connections) {
        if (FORWARDER.matcher(census.name(pid)).lookingAt()) {
            return true;
        }
        if (DATABASE.matcher(census.name(pid)).lookingAt()) {
            return false;
        }
        List<Link> links = linksOf(pid);
        return 2 * Math.min(inbound(links).size(), toBusiestPort(links).size()) > connections;
    }

    /** Where the trail ends in a namespace, a server is named only if no other has enough clients to be the one. */
    private Optional<Long> onlyServerWith(int connections) {
        List<Long> servers = backends.keySet().stream()
                .collect(Collectors.groupingBy(this::original, Collectors.counting()))
                .entrySet()
                .stream()
                .filter(server -> server.getValue() >= connections)
                .map(Map.Entry::getKey)
                .toList();
        return servers.size() == 1 ? Optional.of(servers.getFirst()) : Optional.empty();
    }

    private Stream<Long> named(Pattern names) {
        return census.processes().keySet().stream()
                .filter(pid -> names.matcher(census.name(pid)).lookingAt())
                .sorted();
    }
}
