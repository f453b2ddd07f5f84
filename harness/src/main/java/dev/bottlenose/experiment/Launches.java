package dev.bottlenose.experiment;

import dev.bottlenose.diagnosis.Analysis;
import dev.bottlenose.diagnosis.Comparisons;
import dev.bottlenose.report.Summary;
import dev.bottlenose.scenario.Plan;

/** The run from the first launch to the last. What needs warm apps but no interval happens at the end of the last. */
final class Launches {
    private final Bench bench;
    private final Plan plan;
    private final Timeline timeline;
    private final Progress progress;

    Launches(Bench bench, Progress progress) {
        this.bench = bench;
        this.plan = bench.plan();
        this.timeline = bench.timeline();
        this.progress = progress;
    }

    void run() {
        bench.contestants().forEach(contestant -> bench.prepared().put(contestant, Preparation.of(contestant, bench)));
        new Starts(bench).measure();
        int planned = plan.schedule().launches();
        for (int number = 1; number <= planned; number++) {
            timeline.beginLaunch(number, planned);
            try (Fleet fleet = new Fleet(bench, number)) {
                warmAndMeasure(fleet);
                Double precision = plan.schedule().precision();
                if (precision != null && number == plan.schedule().launches()) {
                    planned = launchesFor(precision, number);
                }
                if (number == planned) {
                    investigate(fleet);
                } else if (number == 1) {
                    progress.print("\nProvisional, after one launch:\n\n"
                            + Summary.table(Analysis.of(bench.journal().evidence())) + "\n");
                }
            }
        }
    }

    private void warmAndMeasure(Fleet fleet) {
        timeline.phase("starting the apps");
        if (bench.cells().stream()
                .noneMatch(cell -> cell.route().equals(bench.stage().route()))) {
            bench.stage().take(bench.cells().getFirst().route());
        }
        fleet.start();
        if (fleet.number() == 1) {
            EqualWork.check(bench, fleet);
        }
        timeline.phase("warming up");
        new Warming(bench, fleet).warmAll();
        if (fleet.number() == 1 && plan.forwarderCeiling() != null) {
            timeline.phase("sizing the forwarder's quota");
            ScaleModel.setQuota(bench, fleet, plan.forwarderCeiling());
        }
        timeline.warmedUp();
        timeline.phase("measuring");
        Rounds.measure(bench, fleet);
        timeline.measured();
    }

    /** Decided once, from the pilot's spread alone and never from its result. */
    private int launchesFor(double precision, int pilot) {
        int wanted = Comparisons.samples(bench.measured()).stream()
                .mapToInt(sample -> sample.plannedSize(precision))
                .max()
                .orElse(pilot);
        int affordable = pilot
                + (int) Math.max(
                        0, (plan.schedule().maxTime().toSeconds() - timeline.seconds()) / timeline.launchSeconds());
        bench.note(
                wanted <= affordable
                        ? "A pilot of " + pilot + " launches called for " + wanted + "."
                        : "A pilot of " + pilot + " launches called for " + wanted + ", and --max-time allowed "
                                + affordable + ".");
        return Math.min(wanted, affordable);
    }

    private void investigate(Fleet fleet) {
        if (plan.sweep().routesTheDatabase()) {
            timeline.phase("probing each route's ceiling");
            Ceilings.probe(bench, fleet);
        }
        if (plan.confirm()) {
            timeline.phase("testing the verdicts");
            Trials.run(bench, fleet);
        }
        if (plan.objective() != null) {
            timeline.phase("searching for the highest rate");
            RateSearch.run(bench, fleet, plan.objective());
        }
        if (plan.profile()) {
            timeline.phase("profiling");
            Profiles.record(bench, fleet);
        }
        if (plan.gatlingReport()) {
            timeline.phase("running Gatling for its reports");
            GatlingPass.run(bench, fleet);
        }
    }
}
