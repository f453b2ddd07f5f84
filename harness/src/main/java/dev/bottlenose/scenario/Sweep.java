package dev.bottlenose.scenario;

import com.google.common.base.Suppliers;
import com.google.common.collect.Lists;
import dev.bottlenose.evidence.Conditions;
import dev.bottlenose.evidence.Role;
import dev.bottlenose.evidence.Route;
import dev.bottlenose.evidence.Telemetry;
import java.time.Duration;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The values that each condition takes. Every combination is a cell.
 *
 * @param rates empty for a closed loop
 * @param before the role that every route leads to: the database, or the app
 */
public record Sweep(
        List<Route> routes,
        List<Integer> connections,
        List<Double> rates,
        List<Integer> poolSizes,
        List<Map<Role, Double>> quotas,
        List<Telemetry> telemetry,
        Role before) {

    /** Stands for the forwarder that this machine can offer. */
    public static final String ANY_FORWARDER = "auto";

    /** Stands for every path that this machine can make. */
    public static final String EVERY_PATH = "all";

    private static final int MAX_CELLS = 1000;

    static Sweep read(Settings settings) {
        List<Route> routes = new ArrayList<>();
        for (int rules : settings.list(Option.FIREWALL_RULES, value -> Quantities.whole(value, 0, 100_000))) {
            for (Duration delay : settings.list(Option.DELAY, value -> Quantities.duration(value, "0", "1s"))) {
                settings.list(Option.NETWORK, Value::text)
                        .forEach(network -> routes.add(new Route(network, rules, delay.toNanos() / 1000)));
            }
        }
        return new Sweep(
                routes,
                settings.list(Option.CONNECTIONS, value -> Quantities.whole(value, 1, 50_000)),
                settings.list(Option.RATE, value -> Quantities.number(value, 1, 10_000_000)),
                settings.list(Option.POOL_SIZE, value -> Quantities.whole(value, 1, 1000)),
                settings.find(Option.QUOTA).map(Sweep::quotas).orElse(List.of(Map.of())),
                settings.list(Option.TELEMETRY, level -> Names.choose(level, "telemetry", List.of(Telemetry.values()))),
                Names.choose(settings.get(Option.PATH_BEFORE), "role", List.of(Role.DATABASE, Role.APP)));
    }

    private static List<Map<Role, Double>> quotas(Value value) {
        List<Map.Entry<Value, Value>> pairs = new ArrayList<>();
        if (value.isMapping()) {
            value.entries()
                    .forEach((role, cores) ->
                            cores.items().forEach(item -> pairs.add(Map.entry(item.withText(role), item))));
        } else {
            value.commaItems().forEach(item -> pairs.add(Quantities.pair(item, "app=0.5")));
        }
        List<String> roles = Stream.concat(Stream.of(Role.values()).map(Role::toString), Stream.of("db"))
                .toList();
        Map<Role, List<Map.Entry<Role, Double>>> byRole = new EnumMap<>(Role.class);
        for (Map.Entry<Value, Value> pair : pairs) {
            String name = Names.choose(pair.getKey(), "role", roles);
            Role role = name.equals("db") ? Role.DATABASE : Role.valueOf(name.toUpperCase(Locale.ROOT));
            byRole.computeIfAbsent(role, _ -> new ArrayList<>())
                    .add(Map.entry(role, Quantities.number(pair.getValue(), 0.01, 1024)));
        }
        return Lists.cartesianProduct(List.copyOf(byRole.values())).stream()
                .<Map<Role, Double>>map(choice -> new TreeMap<>(
                        choice.stream().collect(Collectors.toMap(Map.Entry::getKey, Map.Entry::getValue))))
                .toList();
    }

    /** This sweep, with a word such as {@link #ANY_FORWARDER} replaced by the paths that it stands for here. */
    public Sweep replacing(String word, Supplier<List<String>> networks) {
        Supplier<List<String>> once = Suppliers.memoize(networks::get);
        List<Route> named = routes.stream()
                .flatMap(route -> route.network().equals(word)
                        ? once.get().stream()
                                .map(network -> new Route(network, route.firewallRules(), route.delayMicros()))
                        : Stream.of(route))
                .distinct()
                .toList();
        return new Sweep(named, connections, rates, poolSizes, quotas, telemetry, before);
    }

    /** Whether anything but the bare host network leads to the database. */
    public boolean routesTheDatabase() {
        return before == Role.DATABASE && !routes.equals(List.of(Route.HOST));
    }

    public int mostFirewallRules() {
        return routes.stream().mapToInt(Route::firewallRules).max().orElseThrow();
    }

    /** Every cell, with those that are compared to each other side by side. */
    public List<Conditions> cells(List<App> apps, List<Workload> workloads) {
        double count = 1.0
                * apps.size()
                * workloads.size()
                * routes.size()
                * connections.size()
                * Math.max(1, rates.size())
                * poolSizes.size()
                * quotas.size()
                * telemetry.size();
        if (count > MAX_CELLS) {
            throw new BadInputException("These lists make " + Math.round(count) + " cells, and a run takes at most "
                    + MAX_CELLS + ". Shorten one.");
        }
        List<Optional<Double>> offered = rates.isEmpty()
                ? List.of(Optional.empty())
                : rates.stream().map(Optional::of).toList();
        Set<Conditions> cells = new LinkedHashSet<>();
        for (Workload workload : workloads) {
            for (int open : connections) {
                for (Optional<Double> rate : offered) {
                    telemetry.forEach(level -> underLoad(apps, workload, open, rate.orElse(null))
                            .forEach(cell -> cells.add(cell.withTelemetry(level))));
                }
            }
        }
        return List.copyOf(cells);
    }

    private List<Conditions> underLoad(List<App> apps, Workload workload, int open, @Nullable Double rate) {
        List<Conditions> cells = new ArrayList<>();
        for (Map<Role, Double> quota : quotas) {
            for (int poolSize : poolSizes) {
                for (Route route : routes) {
                    for (App app : apps) {
                        Integer pool = app.uses(Variables.POOL_SIZE) ? poolSize : null;
                        cells.add(new Conditions(
                                        app.name(), workload.name(), route, open, rate, pool, quota, Telemetry.OFF)
                                .withRoute(route));
                    }
                }
            }
        }
        return cells;
    }
}
