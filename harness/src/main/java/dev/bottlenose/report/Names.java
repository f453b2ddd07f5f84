package dev.bottlenose.report;

import dev.bottlenose.result.Cell;
import dev.bottlenose.result.Result;
import dev.bottlenose.result.Verdict;
import java.util.List;
import java.util.stream.Collectors;

/** What the cells of one result are called. A workload is named only where there is more than one. */
public final class Names {
    /** A longer list of cells is a count: nobody reads it. */
    private static final int MOST_LISTED = 4;

    private final List<Cell> cells;
    private final boolean severalWorkloads;

    public Names(Result result) {
        cells = result.cells();
        severalWorkloads = cells.stream().map(Cell::workload).distinct().count() > 1;
    }

    /** Such as {@code quarkus on pasta}, or {@code quarkus on pasta (crud)}. */
    public String of(Cell cell) {
        return cell.app() + " on " + conditions(cell) + workload(cell);
    }

    /** The app, and the workload where that is needed. */
    String app(Cell cell) {
        return cell.app() + workload(cell);
    }

    /** The opening of a sentence about the cell's conditions, such as {@code On pasta (crud)}. */
    String place(Cell cell) {
        return "On " + conditions(cell) + workload(cell);
    }

    String of(List<Cell> some) {
        if (some.size() > 1 && some.size() == cells.size()) {
            return "every cell";
        }
        for (Cell cell : some.subList(0, Math.min(some.size() - 1, 1))) {
            if (some.equals(cells.stream()
                    .filter(other -> conditions(other).equals(conditions(cell)))
                    .toList())) {
                return "every cell on " + conditions(cell);
            }
        }
        String listed = some.stream().limit(MOST_LISTED).map(this::of).collect(Collectors.joining("; "));
        return some.size() > MOST_LISTED ? listed + " and " + (some.size() - MOST_LISTED) + " more" : listed;
    }

    private String workload(Cell cell) {
        return severalWorkloads ? " (" + cell.workload() + ")" : "";
    }

    public static String conditions(Cell cell) {
        return cell.label().isBlank() ? cell.network() : cell.label();
    }

    /** Such as {@code forwarder/thread}. */
    public static String limit(Verdict verdict) {
        return verdict.component() + (verdict.resource() == null ? "" : "/" + verdict.resource());
    }

    /** Such as {@code forwarder: pasta's one thread is 99% busy (confirmed)}. */
    static String verdict(Verdict verdict) {
        String prefix = verdict.component() + ": ";
        return (verdict.summary().startsWith(prefix) ? "" : prefix)
                + verdict.summary()
                + (verdict.confirmed() ? " (confirmed)" : "");
    }

    /** The text with a full stop, unless it has one. */
    static String sentence(String text) {
        return text.endsWith(".") ? text : text + ".";
    }
}
