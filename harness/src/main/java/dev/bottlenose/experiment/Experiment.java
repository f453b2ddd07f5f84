package dev.bottlenose.experiment;

import static java.util.Objects.requireNonNullElse;

import dev.bottlenose.report.Summary;
import dev.bottlenose.result.Result;
import dev.bottlenose.rig.MachineLock;
import dev.bottlenose.rig.Quotas;
import dev.bottlenose.rig.RunFailedException;
import dev.bottlenose.rig.UnavailableException;
import dev.bottlenose.rig.Will;
import dev.bottlenose.scenario.Plan;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.function.Consumer;

/** The one engine behind the command line, Maven and JUnit. */
public final class Experiment {
    private Experiment() {}

    /**
     * Runs a plan, writes its evidence and reports into {@code folder}, and prints the summary. If something fails once
     * the apps are starting, the result says so and keeps what was measured.
     *
     * @throws BadInputException if the plan or the folder is at fault
     * @throws UnavailableException if this machine cannot run it
     */
    public static Result run(Plan plan, Path folder, Progress progress, Consumer<String> summary) {
        requireLinux();
        if (plan.forwarderCeiling() != null || !plan.sweep().quotas().getFirst().isEmpty()) {
            Quotas.unavailable().ifPresent(reason -> {
                throw new UnavailableException(reason);
            });
        }
        Arrangement arrangement = Arrangement.of(plan);
        try (MachineLock _ = MachineLock.acquire(plan.command())) {
            SavedRun.prepare(folder);
            Will.carryOutThoseOfTheDead();
            try (Stoppable stoppable = new Stoppable(folder)) {
                plan.everyBuild().forEach(app -> Builds.ensure(app, stoppable.processes(), progress::print));
                carryOut(arrangement, folder.toAbsolutePath(), stoppable, progress);
                Result result = SavedRun.report(folder);
                summary.accept(
                        "\n" + Summary.text(result).stripTrailing() + "\n\nReport: " + folder.resolve("report.html"));
                return result;
            }
        }
    }

    private static void carryOut(Arrangement arrangement, Path folder, Stoppable stoppable, Progress progress) {
        try {
            if (arrangement.isPrivate()) {
                PrivateRun.carryOut(arrangement, folder, stoppable.processes(), progress);
            } else {
                Run.carryOut(arrangement, folder, stoppable.processes(), progress, stoppable::isStopping);
            }
        } catch (IOException e) {
            throw new UncheckedIOException("Cannot write to " + folder + ": " + e.getMessage(), e);
        } catch (RunFailedException e) {
            if (!SavedRun.isIn(folder)) {
                throw e;
            }
            progress.print(String.valueOf(e.getMessage()));
        } finally {
            progress.print("");
        }
    }

    public static void requireLinux() {
        if (!System.getProperty("os.name").equals("Linux")) {
            throw new UnavailableException(
                    "The harness reads Linux's own counters, so it needs Linux (WSL2 counts). The apps, simulations and JMH jar run anywhere.");
        }
    }

    public static String version() {
        return requireNonNullElse(Experiment.class.getPackage().getImplementationVersion(), "development");
    }
}
