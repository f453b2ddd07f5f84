package dev.bottlenose.junit;

import dev.bottlenose.experiment.ConsoleProgress;
import dev.bottlenose.experiment.Experiment;
import dev.bottlenose.experiment.SavedRun;
import dev.bottlenose.result.Result;
import dev.bottlenose.rig.MachineLock;
import dev.bottlenose.scenario.Home;
import dev.bottlenose.scenario.Option;
import dev.bottlenose.scenario.Plan;
import dev.bottlenose.scenario.Scenario;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Set;

/**
 * Runs scenarios from a test. System properties such as {@code -Dbottlenose.network=pasta} are laid over every
 * scenario, as options are on a command line. Progress and the summary go to standard output.
 */
public final class Lab {
    private static final String PREFIX = "bottlenose.";
    private static final String SCENARIO = PREFIX + "scenario";
    private static final String OUT = PREFIX + "out";
    private static final Set<String> NOT_OPTIONS = Set.of(SCENARIO, OUT, Home.PROPERTY);

    private final String testName;

    Lab(String testName) {
        this.testName = testName;
    }

    /** Writes to a new folder under {@code target/bottlenose-tests}, named after the test. */
    public Result run(Scenario scenario) {
        return run(scenario, SavedRun.timestamped(Path.of("target", "bottlenose-tests"), testName + "-"));
    }

    /**
     * Writes to {@code folder}, which must not hold a run. A problem or a failure in the result is the caller's to judge.
     *
     * @throws BadInputException if the scenario or an option is at fault
     * @throws dev.bottlenose.rig.UnavailableException if this machine cannot run it
     */
    public Result run(Scenario scenario, Path folder) {
        return run(withProperties(scenario).plan(), folder);
    }

    /**
     * What {@code ./mvnw verify -Pbenchmark} does: runs {@code -Dbottlenose.scenario}, or the default one, into
     * {@code -Dbottlenose.out}, or {@code target/bottlenose} in the checkout. An earlier run there is moved aside.
     */
    public Result runMainJob() throws IOException {
        String name = System.getProperty(SCENARIO, Scenario.DEFAULT);
        Path home = Home.find();
        Plan plan = withProperties(
                        Files.isRegularFile(home.resolve(name))
                                ? Scenario.file(home.resolve(name))
                                : Scenario.named(name))
                .plan();
        Path folder = home.resolve(System.getProperty(OUT, "target/bottlenose"));
        if (System.getProperty(OUT) == null && SavedRun.isIn(folder)) {
            try (MachineLock _ = MachineLock.acquire(plan.command())) {
                Files.move(folder, SavedRun.timestamped(home.resolve("target"), "bottlenose-until-"));
            }
        }
        return run(plan, folder);
    }

    private static Result run(Plan plan, Path folder) {
        return Experiment.run(plan, folder, new ConsoleProgress(System.out, false), System.out::println);
    }

    private static Scenario withProperties(Scenario scenario) {
        Scenario changed = scenario;
        for (String property : System.getProperties().stringPropertyNames()) {
            if (property.startsWith(PREFIX) && !NOT_OPTIONS.contains(property) && !property.contains(":")) {
                changed = changed.with(
                        Option.named(property.substring(PREFIX.length()), "-D" + property),
                        System.getProperty(property));
            }
        }
        return changed;
    }
}
