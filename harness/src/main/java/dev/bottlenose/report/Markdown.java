package dev.bottlenose.report;

import static java.util.stream.Collectors.joining;

import dev.bottlenose.result.Result;
import java.util.List;
import java.util.regex.Pattern;

/** A result as GitHub-flavoured Markdown, for a pull request. */
final class Markdown {
    /** What could open markup, a link, a mention or a table cell anywhere in a line, or a list at its start. */
    private static final Pattern MARKUP =
            Pattern.compile("[\\\\`*_\\[\\]<>|&~#@$]|:(?=//)|(?<=www)\\.|^[-+=]|(?<=^\\d{1,9})[.)]");

    private Markdown() {}

    static String of(Result result) {
        Findings findings = Findings.of(result);
        StringBuilder text = new StringBuilder("## Bottlenose: " + escaped(result.scenario()) + "\n\n");
        if (result.failure() != null) {
            text.append("**The run ended early.**\n\n").append(code(result.failure()));
        }
        text.append(list("Result", findings.answers()));
        CellTables.cells(result).forEach(table -> text.append(table(table)));
        Studies.tables(result).forEach(table -> text.append(table(table)));
        text.append(list("How far to trust it", findings.trust()))
                .append(list("What to do next", findings.fixes()))
                .append(list("Also measured", findings.details()));
        text.append(list("Which path", findings.paths()));
        return text.append("Measured on ")
                .append(escaped(Setup.machine(result.machine())))
                .append(". To repeat it:\n\n")
                .append(code(result.command()))
                .toString();
    }

    private static String escaped(String text) {
        return MARKUP.matcher(Terminal.printable(text).strip()).replaceAll("\\\\$0");
    }

    /** An indented block, which nothing inside it can close. */
    private static String code(String text) {
        return text.lines()
                .map(line -> "    " + Terminal.printable(line) + "\n")
                .collect(joining("", "", "\n"));
    }

    private static String list(String title, List<Finding> findings) {
        return findings.isEmpty()
                ? ""
                : findings.stream()
                        .map(finding -> "- " + escaped(finding.text()) + "\n")
                        .collect(joining("", "### " + title + "\n\n", "\n"));
    }

    private static String table(Table table) {
        return "#### " + escaped(table.title()) + "\n\n" + row(table.headings())
                + table.columns().stream()
                        .map(column -> column.numeric() ? "--:" : "---")
                        .collect(joining("|", "|", "|\n"))
                + table.rows().stream().map(Markdown::row).collect(joining()) + "\n";
    }

    private static String row(List<String> values) {
        return values.stream().map(Markdown::escaped).collect(joining(" | ", "| ", " |\n"));
    }
}
