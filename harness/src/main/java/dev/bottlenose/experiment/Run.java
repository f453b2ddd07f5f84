package dev.bottlenose.experiment;

import dev.bottlenose.rig.Database;
import dev.bottlenose.sense.MachineReader;
import dev.bottlenose.evidence.Conditions;
import dev.bottlenose.evidence.Entry;
import dev.bottlenose.evidence.Journal;
import dev.bottlenose.result.Result;
import dev.bottlenose.rig.Processes;
import dev.bottlenose.rig.RunFailedException;
import dev.bottlenose.scenario.Plan;
import dev.bottlenose.scenario.Secrets;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Map;

/** Sets a run up, carries it out and writes its evidence, in this process and this network namespace. */
final class Run {
    private Run() {}

    /**
     * A failure of something that was started ends the evidence and is not thrown, so that finished cells are kept.
     *
     * @param stopping whether the harness has been told to stop, in which case every failure is only an effect of that
     */
    static void carryOut(Plan plan, Path folder, Processes processes, Progress progress, java.util.function.BooleanSupplier stopping) throws IOException {
        Timeline timeline = new Timeline(plan, progress);
        List<Conditions> cells = plan.sweep().withForwarder(() -> Database.defaultForwarder(plan.engine())).cells(plan.apps(), plan.workloads());
        String startedAt = Instant.now().truncatedTo(java.time.temporal.ChronoUnit.SECONDS).toString();
        timeline.phase("setting up");
        try (Stage stage = new Stage(plan, cells, processes);
                Meter meter = new Meter(plan, stage, processes, timeline)) {
            Map<String, String> versions = Versions.of(plan, stage);
            Journal journal = new Journal(folder);
            journal.add(new Entry.Header(Result.FORMAT, plan.name(), startedAt, plan.command(), plan.settings(), MachineReader.read(), plan.sameWork()));
            journal.add(new Entry.Setup(cells, stage.database().map(database -> database.engine().toString()).orElse(null), versions));
            String failure = null;
            try {
                new Launches(new Bench(plan, folder, journal, timeline, processes, stage, meter), progress).run();
            } catch (RuntimeException e) {
                if (stopping.getAsBoolean()) {
                    failure = "The run was interrupted.";
                } else if (e instanceof RunFailedException || journal.evidence().all(dev.bottlenose.evidence.Window.class).findAny().isPresent()) {
                    failure = Secrets.mask(e instanceof RunFailedException ? String.valueOf(e.getMessage()) : com.google.common.base.Throwables.getStackTraceAsString(e), plan);
                } else {
                    // Nothing was measured, so the folder stays free for the corrected command.
                    Files.delete(folder.resolve(Journal.FILE));
                    throw e;
                }
            }
            journal.add(new Entry.End(timeline.seconds(), failure));
        }
    }
}
