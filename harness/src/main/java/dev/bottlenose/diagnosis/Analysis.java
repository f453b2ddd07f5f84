package dev.bottlenose.diagnosis;

import dev.bottlenose.evidence.Ceiling;
import dev.bottlenose.evidence.Entry;
import dev.bottlenose.evidence.Evidence;
import dev.bottlenose.evidence.PathOffer;
import dev.bottlenose.evidence.Profile;
import dev.bottlenose.evidence.ProfileDifference;
import dev.bottlenose.evidence.Readings;
import dev.bottlenose.evidence.Window;
import dev.bottlenose.result.Attachment;
import dev.bottlenose.result.Cell;
import dev.bottlenose.result.Result;
import dev.bottlenose.result.SloResult;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.statistics.descriptive.StandardDeviation;
import org.jspecify.annotations.Nullable;

/** From evidence to a result. */
public final class Analysis {
    /** Windows on a machine with nothing else to do differ by a few percent. */
    private static final double NOISY = 0.1;

    private Analysis() {}

    /** The result so far. Evidence with no end, because the run goes on or was killed, gives a failure that says so. */
    public static Result of(Evidence evidence) {
        Measured measured = new Measured(evidence);
        Entry.Header header = evidence.header();
        List<Cell> cells = IntStream.range(0, measured.cells().size())
                .mapToObj(cell -> Cells.of(measured, cell))
                .toList();
        Entry.End end = evidence.last(Entry.End.class)
                .orElseGet(() -> new Entry.End(
                        evidence.last(Window.class).map(Window::atSeconds).orElse(0.0),
                        "The run did not reach its end."));
        List<Window> counted = evidence.all(Window.class)
                .filter(window -> Window.Purpose.COUNTED.contains(window.purpose()))
                .toList();
        return new Result(
                Result.FORMAT,
                header.scenario(),
                header.startedAt(),
                end.seconds(),
                header.command(),
                header.settings(),
                header.machine(),
                evidence.last(Entry.Setup.class).map(Entry.Setup::versions).orElse(Map.of()),
                cells,
                Comparisons.ofApps(measured, cells),
                Comparisons.ofRoutes(measured),
                evidence.all(Ceiling.class).toList(),
                Warmth.curves(measured),
                evidence.all(Profile.class).toList(),
                evidence.all(ProfileDifference.class).toList(),
                evidence.all(Entry.HighestRate.class)
                        .map(found -> slo(cells, found))
                        .toList(),
                evidence.all(Entry.Attached.class)
                        .map(file -> new Attachment(file.title(), file.file()))
                        .toList(),
                Stream.concat(
                                evidence.all(Entry.Note.class)
                                        .map(Entry.Note::text)
                                        .distinct(),
                                noise(measured).stream())
                        .toList(),
                end.failure(),
                counted.isEmpty()
                        ? null
                        : new Facts(counted.getFirst().conditions(), counted)
                                .rate(readings -> readings, Readings::sensorCpuSeconds),
                Comparisons.ofTelemetry(measured),
                Footprints.of(measured),
                evidence.all(PathOffer.class).toList());
    }

    private static SloResult slo(List<Cell> cells, Entry.HighestRate found) {
        Cell cell = cells.get(found.cell());
        boolean swept = cells.stream().anyMatch(other -> other.connections() != cell.connections());
        String label = cell.label() + (swept ? ", " + cell.connections() + " connections" : "");
        return new SloResult(cell.app(), cell.workload(), label, found.objective(), found.rate());
    }

    private static Optional<String> noise(Measured measured) {
        OptionalDouble scatter = IntStream.range(0, measured.cells().size())
                .boxed()
                .flatMap(cell -> measured.facts(cell).by(Window::launch, Analysis::scatter).values().stream())
                .mapToDouble(Double::doubleValue)
                .filter(Double::isFinite)
                .average();
        return scatter.orElse(0) < NOISY
                ? Optional.empty()
                : Optional.of("This machine is noisy: windows of one launch differ by "
                        + Words.percent(scatter.getAsDouble()) + ", which widens the intervals.");
    }

    private static @Nullable Double scatter(Facts launch) {
        return launch.windows().size() < 2
                ? null
                : StandardDeviation.of(launch.windows().stream()
                                .mapToDouble(window -> Math.log(window.traffic().throughput()))
                                .toArray())
                        .getAsDouble();
    }
}
