package dev.bottlenose.experiment;

import static java.util.Comparator.comparingDouble;

import dev.bottlenose.diagnosis.Facts;
import dev.bottlenose.evidence.Conditions;
import dev.bottlenose.evidence.Entry;
import dev.bottlenose.evidence.Role;
import dev.bottlenose.evidence.Route;
import dev.bottlenose.evidence.Window.Purpose;
import dev.bottlenose.rig.RunFailedException;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;

/**
 * Shrinks the forwarder so that a small machine shows what a large one would. The formula is fixed: the quota is the
 * wanted share, times the best throughput on host, times the forwarder's CPU time for one request when it has no quota.
 */
final class ScaleModel {
    private static final int PILOT_WINDOWS = 3;

    private ScaleModel() {}

    static void setQuota(Bench bench, Fleet fleet, double share) {
        List<Conditions> cells = bench.cells();
        Conditions forwarded = cells.stream()
                .filter(cell -> !cell.route().isDirect())
                .findFirst()
                .orElseThrow();
        Route direct = new Route(
                Route.HOST.network(),
                forwarded.route().firewallRules(),
                forwarded.route().delayMicros());
        Facts fastest = cells.stream()
                .filter(cell -> cell.equals(forwarded) || cell.isPartnerOf(forwarded))
                .map(cell -> pilot(bench, fleet, cell.withRoute(direct)))
                .max(comparingDouble(Facts::throughput))
                .orElseThrow();
        Double micros = pilot(bench, fleet, fastest.conditions().withRoute(forwarded.route()))
                .cpuMicrosPerRequest(Role.FORWARDER);
        if (micros == null) {
            throw new RunFailedException(
                    "The forwarder's CPU time could not be read, so its quota cannot be worked out.");
        }
        double cores = Math.max(0.01, Math.round(share * fastest.throughput() * micros / 1e3) / 1e3);
        Entry.Setup setup = bench.journal().evidence().last(Entry.Setup.class).orElseThrow();
        bench.journal()
                .add(new Entry.Setup(
                        cells.stream()
                                .map(cell -> cell.route().isDirect() ? cell : cell.withQuota(Role.FORWARDER, cores))
                                .toList(),
                        setup.engine(),
                        setup.versions()));
        bench.note(String.format(
                Locale.ROOT,
                "This is a scale model: %s has a quota of %s CPUs, which is %.0f%% of %s's %,.0f req/s on host times the %.0f µs that it spent on a request. A quota distorts latency.",
                forwarded.route().network(),
                cores,
                100 * share,
                fastest.conditions().app(),
                fastest.throughput(),
                micros));
    }

    private static Facts pilot(Bench bench, Fleet fleet, Conditions cell) {
        return new Facts(
                cell,
                IntStream.range(0, PILOT_WINDOWS)
                        .mapToObj(round -> fleet.record(Purpose.INVESTIGATE, cell, round, Rounds.length(bench, cell)))
                        .toList());
    }
}
