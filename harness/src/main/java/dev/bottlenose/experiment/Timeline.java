package dev.bottlenose.experiment;

import dev.bottlenose.evidence.Conditions;
import dev.bottlenose.evidence.Contestant;
import dev.bottlenose.scenario.Plan;
import dev.bottlenose.scenario.Schedule;
import java.time.Duration;
import java.util.List;

/** The run's clock, and its estimate of the time left: a guess at first, then what the last launch took. */
final class Timeline {
    private static final double GUESSED_WARM_UP_SECONDS = 40;
    private static final double GUESSED_FINALE_SECONDS_PER_CELL = 8;

    private static final double GUESSED_SECONDS_PER_ROUTE = 6;
    private static final double GUESSED_SECONDS_PER_START = 4;

    /** Lead-ins and drains, beside the measured time. */
    private static final double OVERHEAD = 1.3;

    private final long startNanos = System.nanoTime();
    private final Progress progress;
    private final double finaleSeconds;
    private double startsSeconds;
    private double warmUpSeconds;
    private double measureSeconds;
    private double phaseBegan;
    private double launchBegan;
    private int launchesAfterThis;
    private String prefix = "";
    private String phase = "";

    Timeline(Plan plan, Progress progress) {
        this.progress = progress;
        Schedule schedule = plan.schedule();
        List<Conditions> all = plan.cells();
        int cells = all.size();
        long routes = all.stream().map(Conditions::route).distinct().count();
        warmUpSeconds = all.stream()
                .map(Contestant::of)
                .distinct()
                .map(plan::app)
                .mapToDouble(app -> plan.warmup(app)
                        .map(fixed -> (double) fixed.toSeconds())
                        .orElse(GUESSED_WARM_UP_SECONDS))
                .sum();
        measureSeconds =
                OVERHEAD * cells * schedule.duration().toMillis() / 1000 + GUESSED_SECONDS_PER_ROUTE * (routes - 1);
        finaleSeconds = GUESSED_FINALE_SECONDS_PER_CELL
                * cells
                * ((plan.confirm() ? 2 : 0) + (plan.profile() ? 1 : 0) + (plan.objective() == null ? 0 : 5));
        startsSeconds = 2
                * GUESSED_SECONDS_PER_START
                * schedule.starts()
                * plan.everyBuild().size();
        launchesAfterThis = schedule.launches() - 1;
    }

    double seconds() {
        return (System.nanoTime() - startNanos) / 1e9;
    }

    double launchSeconds() {
        return warmUpSeconds + measureSeconds;
    }

    void beginLaunch(int number, int of) {
        startsSeconds = 0;
        launchBegan = seconds();
        launchesAfterThis = of - number;
        prefix = "launch " + number + " of " + of + ", ";
    }

    void warmedUp() {
        warmUpSeconds = seconds() - launchBegan;
        phaseBegan = seconds();
    }

    void measured() {
        measureSeconds = seconds() - phaseBegan;
    }

    void phase(String name) {
        phase = prefix + name;
        detail("");
    }

    void detail(String text) {
        double thisLaunch = startsSeconds + launchSeconds() + finaleSeconds - (seconds() - launchBegan);
        progress.status(
                phase,
                text,
                Duration.ofSeconds(Math.round(Math.max(0, thisLaunch) + launchesAfterThis * launchSeconds())));
    }
}
