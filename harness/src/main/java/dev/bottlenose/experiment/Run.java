package dev.bottlenose.experiment;

import com.google.common.base.Throwables;
import dev.bottlenose.evidence.Conditions;
import dev.bottlenose.evidence.Entry;
import dev.bottlenose.evidence.Journal;
import dev.bottlenose.evidence.Start;
import dev.bottlenose.evidence.Window;
import dev.bottlenose.result.Result;
import dev.bottlenose.rig.Processes;
import dev.bottlenose.rig.RunFailedException;
import dev.bottlenose.scenario.Plan;
import dev.bottlenose.scenario.Secrets;
import dev.bottlenose.sense.MachineReader;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BooleanSupplier;

/** Sets a run up, carries it out and writes its evidence, in this process and this network namespace. */
final class Run {
    private Run() {}

    /**
     * A failure of something that was started ends the evidence and is not thrown, so that finished cells are kept.
     *
     * @param stopping whether the harness has been told to stop, in which case every failure is only an effect of that
     */
    static void carryOut(
            Arrangement arrangement, Path folder, Processes processes, Progress progress, BooleanSupplier stopping)
            throws IOException {
        Plan plan = arrangement.plan();
        Timeline timeline = new Timeline(plan, progress);
        List<Conditions> cells = plan.cells();
        String startedAt = Instant.now().truncatedTo(ChronoUnit.SECONDS).toString();
        timeline.phase("setting up");
        try (Stage stage = new Stage(plan, cells, processes);
                Meter meter = new Meter(plan, stage, processes, timeline)) {
            Map<String, String> versions = Versions.of(plan, stage);
            Journal journal = new Journal(folder);
            journal.add(new Entry.Header(
                    Result.FORMAT,
                    plan.name(),
                    startedAt,
                    plan.command(),
                    plan.settings(),
                    MachineReader.read(),
                    plan.sameWork()));
            journal.add(new Entry.Setup(
                    cells,
                    stage.database()
                            .map(database -> database.engine().toString())
                            .orElse(null),
                    versions));
            arrangement.offers().forEach(journal::add);
            plan.notes().forEach(note -> journal.add(new Entry.Note(note)));
            String failure = null;
            try {
                new Launches(
                                new Bench(plan, folder, journal, timeline, processes, stage, meter, new HashMap<>()),
                                progress)
                        .run();
            } catch (RuntimeException e) {
                if (stopping.getAsBoolean()) {
                    failure = "The run was interrupted.";
                } else if (e instanceof UncheckedIOException
                        && journal.evidence().last(Window.class).isPresent()) {
                    throw e;
                } else if (e instanceof RunFailedException
                        || journal.evidence().last(Window.class).isPresent()
                        || journal.evidence().last(Start.class).isPresent()) {
                    failure = Secrets.of(plan)
                            .mask(
                                    e instanceof RunFailedException
                                            ? String.valueOf(e.getMessage())
                                            : Throwables.getStackTraceAsString(e));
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
