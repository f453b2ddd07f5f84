package dev.bottlenose.experiment;

import dev.bottlenose.evidence.Conditions;
import dev.bottlenose.evidence.Contestant;
import dev.bottlenose.evidence.Entry;
import dev.bottlenose.evidence.Traffic;
import dev.bottlenose.load.GatlingDriver;
import dev.bottlenose.load.Load;
import dev.bottlenose.scenario.Home;
import dev.bottlenose.scenario.Plan;
import dev.bottlenose.scenario.Workload;
import java.time.Duration;

/** A short pass of the last workload on each warm app, for Gatling's own report. It counts toward no figure. */
final class GatlingPass {
    private static final Duration LENGTH = Duration.ofSeconds(4);

    private GatlingPass() {}

    static void run(Bench bench, Fleet fleet) {
        Plan plan = bench.plan();
        Workload workload = plan.workloads().getLast();
        for (Contestant contestant : fleet.contestants()) {
            Conditions cell = bench.cells().stream()
                    .filter(one -> Contestant.of(one).equals(contestant))
                    .findFirst()
                    .orElseThrow();
            Launch launch = fleet.on(cell);
            String folder = "gatling/" + fleet.contestants().indexOf(contestant);
            Load load = new Load(
                    launch.origin(),
                    workload,
                    cell.connections(),
                    cell.rate(),
                    Duration.ZERO,
                    LENGTH,
                    plan.schedule().timeout(),
                    plan.schedule().seed());
            Traffic traffic = GatlingDriver.report(
                    bench.processes(), Home.find(), load, bench.folder().resolve(folder));
            launch.restoreFirstRows();
            bench.journal()
                    .add(new Entry.Attached(
                            "Gatling's report of " + workload.name() + " on " + cell.app(), folder + "/index.html"));
            if (traffic.errorCount() > 0) {
                bench.note("In Gatling's pass on " + cell.app() + ", " + traffic.errorCount()
                        + " requests failed; the first: " + traffic.firstError());
            }
        }
    }
}
