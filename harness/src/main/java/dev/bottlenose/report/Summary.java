package dev.bottlenose.report;

import static java.util.stream.Collectors.joining;

import dev.bottlenose.result.Result;
import java.util.List;
import java.util.stream.Stream;

/** A result as text for a terminal. */
public final class Summary {
    private Summary() {}

    /** The table of cells, then the findings. Ends in a newline. */
    public static String text(Result result) {
        Findings findings = Findings.of(result);
        return Stream.of(
                        table(result),
                        Studies.tables(result).stream()
                                .map(table -> Terminal.tables(List.of(table)))
                                .collect(joining("\n")),
                        paragraphs(findings.answers()),
                        paragraphs(findings.fixes()),
                        paragraphs(findings.details()),
                        paragraphs(findings.trust()),
                        paragraphs(findings.paths()),
                        failure(result))
                .filter(block -> !block.isEmpty())
                .collect(joining("\n"));
    }

    /** The table of cells alone. */
    public static String table(Result result) {
        return Terminal.tables(CellTables.cells(result));
    }

    private static String paragraphs(List<Finding> findings) {
        return findings.stream().map(Finding::text).map(Terminal::paragraph).collect(joining());
    }

    /** A failure quotes the end of a log, whose lines stay as they are. */
    private static String failure(Result result) {
        return result.failure() == null
                ? ""
                : ("The run ended early: " + result.failure())
                        .lines()
                        .map(line -> Terminal.printable(line) + "\n")
                        .collect(joining());
    }
}
