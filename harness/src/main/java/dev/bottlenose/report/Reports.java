package dev.bottlenose.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.io.Resources;
import dev.bottlenose.result.Result;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;

/** Writes every form of a result into a run's folder. */
public final class Reports {
    static final String SCHEMA = "result.schema.json";

    private Reports() {}

    /** Writes result.json first, so that nothing measured is lost if drawing fails. */
    public static void write(Result result, Path dir) {
        ResultFile.write(result, dir);
        save(dir.resolve(SCHEMA), resource(SCHEMA));
        draw(result, dir);
    }

    /** Writes the forms that are made from result.json. */
    public static void draw(Result result, Path dir) {
        save(dir.resolve("report.html"), ReportPage.of(result));
        save(dir.resolve("summary.md"), Markdown.of(result));
        save(dir.resolve("cells.csv"), Csv.of(result));
    }

    /** Replaces the file in one step. */
    public static void save(Path file, String text) {
        Path partial = file.resolveSibling(file.getFileName() + ".partial");
        try {
            Files.createDirectories(file.toAbsolutePath().getParent());
            Files.write(partial, text.getBytes(UTF_8));
            Files.move(partial, file, StandardCopyOption.ATOMIC_MOVE);
        } catch (IOException e) {
            throw new UncheckedIOException("Cannot write " + file + ": " + e, e);
        }
    }

    static String resource(String name) {
        try {
            return Resources.toString(Resources.getResource(Reports.class, name), UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
