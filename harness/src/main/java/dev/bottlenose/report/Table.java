package dev.bottlenose.report;

import java.util.List;

/** Rows of plain text under headings, which each format lays out and escapes in its own way. */
public record Table(String title, List<Column> columns, List<List<String>> rows) {
    /** A heading, and whether the values below it line up on the right. */
    public record Column(String heading, boolean numeric) {
        public static Column text(String heading) {
            return new Column(heading, false);
        }

        public static Column number(String heading) {
            return new Column(heading, true);
        }
    }

    List<String> headings() {
        return columns.stream().map(Column::heading).toList();
    }
}
