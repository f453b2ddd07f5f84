package dev.bottlenose.report;

import static dev.bottlenose.report.Table.Column.number;
import static dev.bottlenose.report.Table.Column.text;
import static java.util.Comparator.comparingDouble;
import static java.util.Objects.requireNonNull;

import dev.bottlenose.evidence.Artifact;
import dev.bottlenose.evidence.MemoryUse;
import dev.bottlenose.result.Cell;
import dev.bottlenose.result.Estimate;
import dev.bottlenose.result.Footprint;
import dev.bottlenose.result.Result;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Startup, memory and size. */
final class FootprintTables {
    private static final double MEBIBYTE = 1 << 20;

    private final Result result;

    FootprintTables(Result result) {
        this.result = result;
    }

    List<Table> tables() {
        return result.footprints().isEmpty()
                ? List.of()
                : List.of(
                        table(
                                "Startup, in ms from the spawn of the process or the start of the container",
                                List.of(
                                        text("app"),
                                        text("files"),
                                        number("starts"),
                                        number("CPUs"),
                                        number("healthy"),
                                        number("first response"),
                                        number("own log"),
                                        number("CPU time"),
                                        text("limited by")),
                                footprint -> Stream.concat(
                                        starts(footprint, "warm", footprint.warm()),
                                        starts(footprint, "cold", footprint.cold()))),
                        table(
                                "Memory, in MiB. RSS counts every resident page, PSS divides shared ones, and cgroup is what docker stats shows",
                                List.of(
                                        text("app"),
                                        text("when"),
                                        number("RSS"),
                                        number("PSS"),
                                        number("cgroup"),
                                        number("heap used")),
                                footprint -> Stream.of(
                                        memory(footprint, "idle", footprint.idle()),
                                        memory(footprint, "under load", footprint.loaded()))),
                        table(
                                "Size and density, by RSS under load",
                                List.of(
                                        text("app"),
                                        number("files MiB"),
                                        number("image MiB"),
                                        number("build s"),
                                        number("training s"),
                                        number("req/s per MiB"),
                                        number("per 16 GiB"),
                                        text("cold start")),
                                footprint -> Stream.of(size(footprint))));
    }

    /** A sentence for each app, the quickest to start first. */
    List<Finding> answers() {
        return result.footprints().stream()
                .filter(footprint -> footprint.warm() != null)
                .sorted(comparingDouble(footprint ->
                        requireNonNull(footprint.warm()).firstResponse().value()))
                .map(this::answer)
                .toList();
    }

    private Finding answer(Footprint footprint) {
        Estimate warm = requireNonNull(footprint.warm()).firstResponse();
        Footprint.Starts cold = footprint.cold();
        Long rss = footprint.loaded().rss();
        return new Finding(
                Finding.Tone.NEUTRAL,
                Figures.whole(warm.value()) + " ms",
                name(footprint) + " first answers after " + Figures.whole(warm.value()) + " ms "
                        + Figures.interval(warm, Figures::whole)
                        + (cold == null
                                ? ""
                                : ", or " + Figures.whole(cold.firstResponse().value()) + " ms cold")
                        + (rss == null ? "." : ", and has an RSS of " + mebibytes(rss) + " MiB under load."));
    }

    private Table table(String title, List<Table.Column> columns, Function<Footprint, Stream<List<String>>> rows) {
        return new Table(
                title, columns, result.footprints().stream().flatMap(rows).toList());
    }

    private String name(Footprint footprint) {
        Cell cell = result.cells().get(footprint.cell());
        return result.footprints().stream()
                                .filter(other -> other.artifact().of().app().equals(cell.app()))
                                .count()
                        > 1
                ? Names.apartFromLoad(cell)
                : cell.app();
    }

    private Stream<List<String>> starts(Footprint footprint, String kind, Footprint.@Nullable Starts starts) {
        return starts == null
                ? Stream.empty()
                : Stream.of(List.of(
                        name(footprint),
                        kind,
                        String.valueOf(starts.count()),
                        Objects.toString(starts.cpus(), Figures.UNKNOWN),
                        Figures.throughput(starts.healthy()),
                        Figures.throughput(starts.firstResponse()),
                        Figures.whole(starts.logged()),
                        Figures.whole(starts.cpu()),
                        starts.limitedBy()));
    }

    private List<String> memory(Footprint footprint, String when, MemoryUse use) {
        return List.of(
                name(footprint),
                when,
                mebibytes(use.rss()),
                mebibytes(use.pss()),
                mebibytes(use.cgroup()),
                mebibytes(use.heap()));
    }

    private List<String> size(Footprint footprint) {
        Artifact artifact = footprint.artifact();
        Boolean meets = footprint.meetsStartLimit();
        return List.of(
                name(footprint),
                mebibytes(artifact.bytes()),
                mebibytes(artifact.imageBytes()),
                Figures.whole(artifact.buildSeconds()),
                Figures.whole(artifact.trainingSeconds()),
                Figures.number(footprint.throughputPerMebibyte()),
                Objects.toString(footprint.instancesPer16Gibibytes(), Figures.UNKNOWN),
                meets == null ? Figures.UNKNOWN : (meets ? "meets " : "misses ") + artifact.startLimitMillis() + " ms");
    }

    private static String mebibytes(@Nullable Long bytes) {
        return bytes == null ? Figures.UNKNOWN : Figures.whole(bytes / MEBIBYTE);
    }
}
