package dev.bottlenose.compare;

import static dev.bottlenose.report.Table.Column.number;
import static dev.bottlenose.report.Table.Column.text;

import dev.bottlenose.report.Chart;
import dev.bottlenose.report.Charts;
import dev.bottlenose.report.Figures;
import dev.bottlenose.report.Html;
import dev.bottlenose.report.Names;
import dev.bottlenose.report.Table;
import dev.bottlenose.report.Terminal;
import dev.bottlenose.result.Cell;
import dev.bottlenose.result.Result;
import java.time.Instant;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Each cell's throughput over a series of runs. It keeps a row per cell and run, and only the last two runs whole. */
public final class History {
    private static final List<Table.Column> COLUMNS = List.of(
            text("run"), number("req/s"), number("change (95% interval)"), text("limited by"), text("likeliest cause"));

    private final Map<String, Track> tracks = new LinkedHashMap<>();
    private @Nullable Result previous;
    private @Nullable Difference latest;
    private int runs;

    /** Adds the next run, which must have started after the last. */
    public void add(String name, Result run) {
        latest = previous == null ? null : Difference.of(previous, run);
        List<Match> matches = latest == null ? List.of() : latest.matches();
        long millis = Instant.parse(run.startedAt()).toEpochMilli();
        for (Cell cell : run.cells()) {
            Track track = tracks.computeIfAbsent(
                    Names.load(cell) + ": " + Names.apartFromLoad(cell),
                    _ -> new Track(new ArrayList<>(), new ArrayList<>()));
            Optional<Match> match =
                    matches.stream().filter(pair -> pair.after().equals(cell)).findFirst();
            Charts.throughputAt((double) millis, cell).ifPresent(track.points()::add);
            track.rows()
                    .add(List.of(
                            name,
                            Figures.throughput(cell.throughput()),
                            match.map(Match::change).orElse(""),
                            Names.limit(cell.verdict())
                                    + (cell.problems().isEmpty() ? "" : " [" + Causes.problems(cell) + "]"),
                            match.filter(Match::moved)
                                    .map(moved -> cause(moved, run))
                                    .orElse("")));
        }
        previous = run;
        runs++;
    }

    private String cause(Match match, Result run) {
        return Optional.ofNullable(previous).stream()
                .flatMap(before -> Causes.of(before, run, List.of(match)).stream())
                .findFirst()
                .map(cause -> cause.what() + ": " + cause.before() + " → " + cause.after())
                .orElse("nothing recorded differs");
    }

    /** The last run against the one before it, if there are two. */
    public Optional<Difference> latest() {
        return Optional.ofNullable(latest);
    }

    public String describe() {
        return Terminal.tables(tables());
    }

    public String page() {
        List<Chart> charts = tracks.entrySet().stream()
                .<Chart>map(track -> new Chart.Lines(
                        track.getKey(),
                        new Chart.Axis("start of the run (UTC)", Chart.Scale.TIME),
                        new Chart.Axis("requests a second", Chart.Scale.LINEAR),
                        List.of(new Chart.Line(
                                "throughput", 0, 0, track.getValue().points()))))
                .toList();
        return Html.page(
                "History of " + Figures.count(runs, "run", "runs"),
                "Whiskers are 95% intervals. A hollow point was limited by something other than the app.",
                charts,
                tables());
    }

    private List<Table> tables() {
        return tracks.entrySet().stream()
                .map(track ->
                        new Table(track.getKey(), COLUMNS, track.getValue().rows()))
                .toList();
    }

    private record Track(List<Chart.Point> points, List<List<String>> rows) {}
}
