package dev.bottlenose.experiment;

import static java.util.Objects.requireNonNullElse;

import com.google.common.collect.Comparators;
import dev.bottlenose.evidence.Ceiling;
import dev.bottlenose.evidence.Conditions;
import dev.bottlenose.evidence.Role;
import dev.bottlenose.evidence.Route;
import dev.bottlenose.load.Sample;
import dev.bottlenose.probe.CeilingProbe;
import dev.bottlenose.probe.Recording;
import dev.bottlenose.probe.Transcript;
import dev.bottlenose.rig.Affinity;
import dev.bottlenose.rig.Database;
import dev.bottlenose.rig.RunFailedException;
import dev.bottlenose.scenario.Flow;
import dev.bottlenose.scenario.Workload;
import dev.bottlenose.sense.Backends;
import java.time.Duration;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** Finds what each route can carry with no app on it, by replaying the statements of the first app that has any. */
final class Ceilings {
    private static final Duration PROBING = Duration.ofSeconds(3);
    private static final int REQUESTS_HEARD = 40;

    private Ceilings() {}

    static void probe(Bench bench, Fleet fleet) {
        Stage stage = bench.stage();
        Database database = stage.database().orElseThrow();
        String app = bench.plan().apps().stream()
                .filter(one -> one.databaseInit() != null)
                .findFirst()
                .orElseThrow()
                .name();
        List<Conditions> cells = bench.cellsByRoute().stream()
                .map(bench.cells()::get)
                .filter(cell -> cell.app().equals(app))
                .toList();
        Conditions first = cells.getFirst();
        Launch launch = fleet.on(first);
        int opened = Math.max(
                1,
                Backends.of(stage.connection(Database.ADMIN), launch.databaseName())
                        .size());
        Map<String, Transcript> transcripts = listen(bench, database, launch);
        if (transcripts.isEmpty()) {
            return;
        }
        Set<Ceiling> probed = new HashSet<>();
        try (CeilingProbe probe = CeilingProbe.start(bench.processes())) {
            Affinity.pin(probe.handle(), stage.cpus(Role.APP));
            // The host network comes last if no cell has it: a ceiling means little with nothing to hold it against.
            for (Conditions cell : Stream.concat(cells.stream(), cells.stream().map(one -> one.withRoute(Route.HOST)))
                    .toList()) {
                Transcript transcript = transcripts.get(cell.workload());
                Map<Role, Double> quota = Ceiling.quotaOf(cell.quota());
                int connections = requireNonNullElse(cell.poolSize(), opened);
                if (transcript != null
                        && probed.add(new Ceiling(cell.workload(), cell.route(), quota, connections, 0))) {
                    stage.take(cell.route());
                    stage.limit(stage.behindTheApp(), quota);
                    try {
                        double throughput = probe.measure(
                                database,
                                launch.databaseName(),
                                transcript,
                                connections,
                                Comparators.min(PROBING, bench.plan().schedule().duration()));
                        bench.journal().add(new Ceiling(cell.workload(), cell.route(), quota, connections, throughput));
                    } catch (RunFailedException e) {
                        database.checkAlive();
                        bench.note("No ceiling for " + cell.workload() + " on "
                                + cell.route().network() + ". " + e.getMessage());
                    }
                }
            }
        }
    }

    private static Map<String, Transcript> listen(Bench bench, Database database, Launch launch) {
        Map<String, Transcript> transcripts = new HashMap<>();
        for (Workload workload : bench.plan().workloads()) {
            switch (Transcript.record(database, launch.databaseName(), () -> send(launch, workload))) {
                case Transcript transcript -> transcripts.put(workload.name(), transcript);
                case Recording.Refused refused ->
                    bench.note("No ceiling for " + workload.name() + ": " + refused.reason() + ".");
            }
            launch.restoreFirstRows();
        }
        return transcripts;
    }

    /** Each flow in proportion to its weight, and at least once. */
    private static long send(Launch launch, Workload workload) {
        double weights = workload.flows().stream().mapToDouble(Flow::weight).sum();
        long sent = 0;
        for (Flow flow : workload.flows()) {
            for (long pass = Math.max(1, Math.round(REQUESTS_HEARD * flow.weight() / weights)); pass > 0; pass--) {
                sent += Sample.of(launch.origin(), flow, Long.toString(sent)).size();
            }
        }
        return sent;
    }
}
