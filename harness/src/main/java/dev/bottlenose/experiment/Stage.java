package dev.bottlenose.experiment;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import com.google.common.base.Suppliers;
import dev.bottlenose.evidence.Conditions;
import dev.bottlenose.evidence.Contestant;
import dev.bottlenose.evidence.Role;
import dev.bottlenose.evidence.Route;
import dev.bottlenose.rig.Affinity;
import dev.bottlenose.rig.Database;
import dev.bottlenose.rig.Engines;
import dev.bottlenose.rig.Firewall;
import dev.bottlenose.rig.Placement;
import dev.bottlenose.rig.Processes;
import dev.bottlenose.rig.Quotas;
import dev.bottlenose.rig.Topology;
import dev.bottlenose.scenario.Engine;
import dev.bottlenose.scenario.Plan;
import dev.bottlenose.sense.Backends;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.Collections;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** What surrounds the apps: the database behind its current route, and where and how much each part may run. */
final class Stage implements AutoCloseable {
    /** What an app whose pool we do not set may open, if it has fewer clients than this. */
    private static final int USUAL_POOL = 100;

    private static final int LARGEST_UNKNOWN_POOL = 1000;

    private final Topology topology;
    private final Placement placement;
    private final Quotas quotas;
    private final @Nullable Database database;

    private final Map<String, Connection> connections = new HashMap<>();
    private final Firewall firewall = new Firewall();
    private final boolean routesLeadToDatabase;
    private final Supplier<Engine> containerEngine;
    private Route route = Route.HOST;
    private int routeChanges;
    private @Nullable Double roundTripMicros;

    Stage(Plan plan, List<Conditions> cells, Processes processes) {
        topology = Topology.read();
        placement = Placement.plan(topology, plan.cpus());
        quotas = new Quotas(processes);
        routesLeadToDatabase = plan.sweep().before() == Role.DATABASE;
        containerEngine = Suppliers.memoize(() -> Engines.forImages(plan.engine()));
        Set<Route> routes = !routesLeadToDatabase
                ? Set.of(Route.HOST)
                : cells.stream().map(Conditions::route).collect(Collectors.toSet());
        database = plan.hasDatabase()
                ? Database.start(
                        processes, new Database.Options(plan.engine(), plan.image(), maxConnections(cells), routes))
                : null;
        arrive();
    }

    /** Every app's pool at once, and as much again as the largest for the ceiling probe. */
    private static int maxConnections(List<Conditions> cells) {
        Map<Contestant, Integer> pools = cells.stream()
                .collect(Collectors.toMap(
                        Contestant::of,
                        cell -> requireNonNullElse(
                                cell.poolSize(), Math.clamp(2L * cell.connections(), USUAL_POOL, LARGEST_UNKNOWN_POOL)),
                        Math::max));
        return pools.values().stream().mapToInt(Integer::intValue).sum() + Collections.max(pools.values());
    }

    Optional<Database> database() {
        return Optional.ofNullable(database);
    }

    List<Integer> cpus(Role role) {
        return placement.cpus(role);
    }

    /** The one that runs the apps' images. */
    Engine containerEngine() {
        return containerEngine.get();
    }

    List<Integer> allCpus() {
        return topology.allowed();
    }

    Route route() {
        return route;
    }

    /** Counts the times that every connection to the database was ended. */
    int routeChanges() {
        return routeChanges;
    }

    @Nullable
    Double roundTripMicros() {
        return roundTripMicros;
    }

    /** A route before the app is only noted here, and made by the {@link Approach}. */
    void take(Route next) {
        firewall.load(next.firewallRules());
        if (routesLeadToDatabase && !next.equals(route)) {
            disconnect();
            requireNonNull(database).route(next);
            routeChanges++;
            arrive();
        }
        route = next;
    }

    private void arrive() {
        if (database != null) {
            database.pin(cpus(Role.DATABASE), cpus(Role.FORWARDER));
            // From where the app runs: a trip that stays on the database's CPU wakes nobody, and is shorter.
            Connection idle = connection(Database.ADMIN);
            roundTripMicros =
                    Affinity.on(cpus(Role.APP), () -> Backends.roundTrip(idle)).toNanos() / 1e3;
        }
    }

    /** The harness's own connection to a database, which lasts until the route changes. */
    Connection connection(String name) {
        return connections.computeIfAbsent(name, requireNonNull(database)::connect);
    }

    /** The database and the forwarder, as far as they exist. */
    Map<Role, ProcessHandle> behindTheApp() {
        Map<Role, ProcessHandle> roots = new EnumMap<>(Role.class);
        if (database != null) {
            roots.put(Role.DATABASE, database.server());
            database.link().forwarder().ifPresent(forwarder -> roots.put(Role.FORWARDER, forwarder));
        }
        return roots;
    }

    /** Gives each of these processes its quota, or none. */
    void limit(Map<Role, ProcessHandle> roots, Map<Role, Double> quota) {
        roots.forEach((role, root) -> quotas.set(root, quota.get(role)));
    }

    void disconnect() {
        for (Connection connection : connections.values()) {
            try {
                connection.close();
            } catch (SQLException _) {
                // The server has gone, and the connection with it.
            }
        }
        connections.clear();
    }

    @Override
    public void close() {
        disconnect();
        try (quotas) {
            database().ifPresent(Database::close);
        }
    }
}
