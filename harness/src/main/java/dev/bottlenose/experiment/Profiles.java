package dev.bottlenose.experiment;

import dev.bottlenose.diagnosis.Analysis;
import dev.bottlenose.diagnosis.Measured;
import dev.bottlenose.evidence.Conditions;
import dev.bottlenose.evidence.Profile;
import dev.bottlenose.evidence.Window.Purpose;
import dev.bottlenose.result.Cell;
import dev.bottlenose.rig.UnavailableException;
import dev.bottlenose.sense.Profiler;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;

/** Profiles each cell's app in windows of their own, and compares each with the same app on a simpler route. */
final class Profiles {
    private static final int WINDOWS = 3;

    private Profiles() {}

    static void record(Bench bench, Fleet fleet) {
        List<Cell> cells = Analysis.of(bench.journal().evidence()).cells();
        Map<Integer, Path> recorded = new TreeMap<>();
        for (int cell : bench.cellsByRoute()) {
            Conditions conditions = bench.cells().get(cell);
            Path jfr = bench.folder().resolve("profiles/cell-" + cell + ".jfr");
            try (Profiler.Recording _ = Profiler.start(
                    fleet.on(conditions)
                            .own()
                            .orElseThrow(() -> new UnavailableException(
                                    "The profiler attaches only to apps that the harness started.")),
                    jfr)) {
                for (int round = 0; round < WINDOWS; round++) {
                    fleet.record(Purpose.INVESTIGATE, conditions, round, Rounds.length(bench, conditions));
                }
                recorded.put(cell, jfr);
            } catch (UnavailableException e) {
                bench.note(conditions.app() + " was not profiled. " + e.getMessage());
            }
        }
        Map<Integer, Profile> profiles = new TreeMap<>();
        recorded.forEach(
                (cell, jfr) -> profiles.put(cell, Profiler.draw(cell, bench.folder(), jfr, title(cells.get(cell)))));
        profiles.values().forEach(bench.journal()::add);
        Measured measured = bench.measured();
        profiles.forEach((cell, profile) -> {
            List<Integer> others = measured.baselines(cell).isEmpty()
                            && measured.baselines(cells.size() - 1).isEmpty()
                    ? measured.partners(cell).stream()
                            .filter(partner -> partner < cell)
                            .limit(1)
                            .toList()
                    : measured.baselines(cell);
            others.stream()
                    .map(profiles::get)
                    .filter(Objects::nonNull)
                    .forEach(other -> bench.journal()
                            .add(Profiler.compare(
                                    other,
                                    profile,
                                    bench.folder(),
                                    title(cells.get(cell)) + " against " + title(cells.get(other.cell())))));
        });
    }

    private static String title(Cell cell) {
        return cell.app() + ", " + cell.workload() + ", " + cell.label();
    }
}
