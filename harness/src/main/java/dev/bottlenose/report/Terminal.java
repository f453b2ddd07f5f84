package dev.bottlenose.report;

import com.google.common.base.Strings;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.text.WordUtils;

/** Lays text out for a terminal. Nothing in a result can move the cursor or set a colour. */
public final class Terminal {
    private static final int WIDTH = 120;

    /** The last column wraps to fit the width, but no narrower than this: a word a line is worse than a long line. */
    private static final int NARROWEST_LAST_COLUMN = 30;

    private static final String GAP = "  ";

    /** Control characters, line separators, and the marks that reverse the direction of text. */
    private static final Pattern CONTROLS = Pattern.compile("[\\p{Cc}\\p{Zl}\\p{Zp}\\u202A-\\u202E\\u2066-\\u2069]");

    private Terminal() {}

    /** The text on one line, with every control character made visible or blank. */
    static String printable(String text) {
        return CONTROLS.matcher(text).replaceAll(match -> match.group().isBlank() ? " " : "\uFFFD");
    }

    /** A sentence, wrapped with a hanging indent, ending in a newline. */
    public static String paragraph(String text) {
        return WordUtils.wrap(printable(text), WIDTH - GAP.length(), "\n" + GAP, false) + "\n";
    }

    /** Tables with the same columns, aligned with each other and set apart by blank lines. */
    public static String tables(List<Table> tables) {
        return tables.stream()
                .map(table -> {
                    int[] widths = IntStream.range(0, table.columns().size())
                            .map(column -> width(tables, column))
                            .toArray();
                    return paragraph(table.title())
                            + lines(table).map(row -> line(table, row, widths)).collect(Collectors.joining());
                })
                .collect(Collectors.joining("\n"));
    }

    private static Stream<List<String>> lines(Table table) {
        return Stream.concat(Stream.of(table.headings()), table.rows().stream());
    }

    private static int width(List<Table> tables, int column) {
        return tables.stream()
                .flatMap(Terminal::lines)
                .mapToInt(row -> row.get(column).length())
                .max()
                .orElse(0);
    }

    private static String line(Table table, List<String> row, int[] widths) {
        List<String> parts = new ArrayList<>(List.of(""));
        for (int column = 0; column < row.size(); column++) {
            String text = printable(row.get(column));
            if (table.columns().get(column).numeric()) {
                parts.add(Strings.padStart(text, widths[column], ' '));
            } else if (column < row.size() - 1) {
                parts.add(Strings.padEnd(text, widths[column], ' '));
            } else {
                int indent = String.join(GAP, parts).length() + GAP.length();
                int room = Math.max(NARROWEST_LAST_COLUMN, WIDTH - indent);
                parts.add(WordUtils.wrap(text, room, "\n" + " ".repeat(indent), false));
            }
        }
        return String.join(GAP, parts).stripTrailing() + "\n";
    }
}
