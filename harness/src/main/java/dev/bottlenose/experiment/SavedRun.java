package dev.bottlenose.experiment;

import dev.bottlenose.diagnosis.Analysis;
import dev.bottlenose.diagnosis.Measured;
import dev.bottlenose.evidence.Entry;
import dev.bottlenose.evidence.Evidence;
import dev.bottlenose.evidence.Journal;
import dev.bottlenose.evidence.Traffic;
import dev.bottlenose.evidence.Window;
import dev.bottlenose.load.HistogramFiles;
import dev.bottlenose.report.Reports;
import dev.bottlenose.report.ResultFile;
import dev.bottlenose.result.Result;
import dev.bottlenose.scenario.BadInputException;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A run's folder. */
public final class SavedRun {
    private static final DateTimeFormatter TIMESTAMP =
            DateTimeFormatter.ofPattern("yyyy-MM-dd'T'HH-mm-ss", Locale.ROOT);

    /** A day of windows. */
    private static final long MAX_EVIDENCE_BYTES = 256L << 20;

    /** Evidence takes about this many times its size in memory. */
    private static final int HEAP_PER_BYTE = 4;

    private SavedRun() {}

    /** A name in {@code parent} that no run has yet. */
    public static Path timestamped(Path parent, String prefix) {
        String name = prefix + LocalDateTime.now(ZoneId.systemDefault()).format(TIMESTAMP);
        return Stream.concat(Stream.of(name), IntStream.iterate(2, n -> n + 1).mapToObj(n -> name + "-" + n))
                .map(parent::resolve)
                .filter(folder -> !Files.exists(folder))
                .findFirst()
                .orElseThrow();
    }

    public static boolean isIn(Path folder) {
        return Files.exists(folder.resolve(Journal.FILE)) || Files.exists(folder.resolve(ResultFile.NAME));
    }

    /** Makes the folder for a new run. A saved run is never overwritten. */
    public static void prepare(Path folder) {
        if (isIn(folder)) {
            throw new BadInputException(
                    folder + " already holds a run, and a saved run is never overwritten. Name another folder.");
        }
        try {
            Files.createDirectories(folder);
        } catch (IOException e) {
            throw new BadInputException("Cannot make the folder " + folder + ": " + e);
        }
        if (!Files.isWritable(folder)) {
            throw new BadInputException("Cannot write to the folder " + folder + ". Name another.");
        }
    }

    /** Diagnoses the folder's evidence and writes every report. A folder with only a result has that drawn again. */
    public static Result report(Path folder) {
        Path file = folder.resolve(Journal.FILE);
        if (!Files.exists(file)) {
            // It stays as it is: a later release may have written keys that this one would drop.
            Result saved = ResultFile.read(folder);
            Reports.draw(saved, folder);
            return saved;
        }
        Result result = diagnose(file, folder);
        Reports.write(result, folder);
        return result;
    }

    private static Result diagnose(Path file, Path folder) {
        Evidence evidence;
        Result result;
        try (InputStream in = Files.newInputStream(file)) {
            long most = Math.min(MAX_EVIDENCE_BYTES, Runtime.getRuntime().maxMemory() / HEAP_PER_BYTE);
            if (Files.size(file) > most) {
                throw new IOException("it is larger than " + (most >> 20) + " MB");
            }
            evidence = Journal.read(in);
            if (evidence.header().format() > Result.FORMAT) {
                throw new IOException("a newer Bottlenose wrote it, in format "
                        + evidence.header().format());
            }
            if (evidence.last(Entry.End.class).isEmpty()
                    && Files.exists(folder.resolve(ResultFile.NAME))
                    && ResultFile.read(folder).failure() == null) {
                throw new IOException("it is cut short, while result.json is whole. Remove it to draw that");
            }
            result = Analysis.of(evidence);
        } catch (IOException e) {
            throw new BadInputException("Cannot read " + file + ": " + e.getMessage() + ".");
        } catch (RuntimeException e) {
            // Lines that are each well formed can still lack a field, or name a cell that does not exist.
            throw new BadInputException("Cannot read " + file + ": its entries do not fit together (" + e + ").");
        }
        writeHistograms(new Measured(evidence), result.cells().size(), folder.resolve("latency"));
        return result;
    }

    private static void writeHistograms(Measured measured, int cells, Path folder) {
        try {
            for (int cell = 0; cell < cells; cell++) {
                List<Traffic> windows = measured.facts(cell).windows().stream()
                        .map(Window::traffic)
                        .toList();
                if (!windows.isEmpty()) {
                    HistogramFiles.writeHlog(
                            windows, Files.createDirectories(folder).resolve("cell-" + cell + ".hlog"));
                    HistogramFiles.writeHgrm(windows, folder.resolve("cell-" + cell + ".hgrm"));
                }
            }
        } catch (IOException e) {
            throw new UncheckedIOException("Cannot write to " + folder + ": " + e.getMessage(), e);
        }
    }
}
