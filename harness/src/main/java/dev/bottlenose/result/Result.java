package dev.bottlenose.result;

import dev.bottlenose.evidence.Ceiling;
import dev.bottlenose.evidence.Machine;
import dev.bottlenose.evidence.PathOffer;
import dev.bottlenose.evidence.Profile;
import dev.bottlenose.evidence.ProfileDifference;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Everything that a run found.
 *
 * @param format the version of this shape; every later release opens it
 * @param startedAt an ISO 8601 instant
 * @param command a command line that repeats the run
 * @param settings every option in force, by name, free of secrets
 * @param versions of the harness, Java, PostgreSQL, the engine and each app's libraries, by name
 * @param notes what a reader must know of the run as a whole, such as that it is a scale model or was noisy
 * @param failure why the run ended early; null when it ran to its end
 * @param sensorCores what observing cost while load ran, in cores
 * @param paths every path of the machine, if the run asked for all
 */
public record Result(
        int format,
        String scenario,
        String startedAt,
        double seconds,
        String command,
        Map<String, String> settings,
        Machine machine,
        Map<String, String> versions,
        List<Cell> cells,
        List<Comparison> comparisons,
        List<PathCost> pathCosts,
        List<Ceiling> ceilings,
        List<WarmUp> warmUps,
        List<Profile> profiles,
        List<ProfileDifference> profileDifferences,
        List<SloResult> slos,
        List<Attachment> attachments,
        List<String> notes,
        @Nullable String failure,
        @Nullable Double sensorCores,
        List<PathCost> telemetryCosts,
        List<Footprint> footprints,
        List<PathOffer> paths) {

    public static final int FORMAT = 1;

    /** The one cell of an app on a network path. */
    public Cell cell(String app, String network) {
        return only(
                cells.stream()
                        .filter(cell -> cell.app().equals(app) && cell.network().equals(network))
                        .toList(),
                "cells of " + app + " on " + network);
    }

    /** The one comparison of apps on a network path. */
    public Comparison comparisonOn(String network) {
        return only(
                comparisons.stream()
                        .filter(pair -> cells.get(pair.a()).network().equals(network))
                        .toList(),
                "comparisons on " + network);
    }

    private static <T> T only(List<T> found, String what) {
        if (found.size() != 1) {
            throw new IllegalArgumentException(
                    "There are " + found.size() + " " + what + ", not one. Filter the whole list instead.");
        }
        return found.getFirst();
    }

    /** Whether the run ended early, or any cell has a problem. */
    public boolean hasProblems() {
        return failure != null
                || cells.stream().anyMatch(cell -> !cell.problems().isEmpty());
    }
}
