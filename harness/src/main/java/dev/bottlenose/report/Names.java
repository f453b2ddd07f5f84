package dev.bottlenose.report;

import static java.util.stream.Collectors.joining;

import dev.bottlenose.result.Cell;
import dev.bottlenose.result.Result;
import dev.bottlenose.result.Verdict;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What the cells of one result are called. The workload and the load are named only where they differ between cells. */
public final class Names {
    /** A longer list of cells is a count: nobody reads it. */
    private static final int MOST_LISTED = 4;

    private final List<Cell> cells;
    private final boolean severalWorkloads;
    private final List<Function<Cell, String>> varied;

    public Names(Result result) {
        cells = result.cells();
        severalWorkloads = varies(Cell::workload);
        varied = Stream.<Function<Cell, String>>of(Cell::workload, Names::connections, Names::rate)
                .filter(this::varies)
                .toList();
    }

    private boolean varies(Function<Cell, String> condition) {
        return cells.stream().map(condition).distinct().count() > 1;
    }

    /** Such as {@code quarkus on pasta}, or {@code quarkus on pasta (crud, 10 connections)}. */
    public String of(Cell cell) {
        return apartFromLoad(cell) + qualifier(cell);
    }

    /** For use under a heading that gives the {@link #load}. */
    public static String apartFromLoad(Cell cell) {
        return cell.app() + " on " + conditions(cell);
    }

    /** The app, and the workload where that is needed. */
    String app(Cell cell) {
        return cell.app() + (severalWorkloads ? " (" + cell.workload() + ")" : "");
    }

    /** The opening of a sentence about the cell's conditions, such as {@code On pasta (crud)}. */
    String place(Cell cell) {
        return "On " + conditions(cell) + qualifier(cell);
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

    /** What sets the cell's load apart, in brackets after a space; empty if all cells have the same. */
    String qualifier(Cell cell) {
        return varied.isEmpty()
                ? ""
                : varied.stream().map(condition -> condition.apply(cell)).collect(joining(", ", " (", ")"));
    }

    /** Such as {@code fruits, 100 connections}, and the rate of an open loop. */
    public static String load(Cell cell) {
        return cell.workload() + ", " + connections(cell) + (cell.rate() == null ? "" : ", " + rate(cell));
    }

    private static String connections(Cell cell) {
        return Figures.count(cell.connections(), "connection", "connections");
    }

    private static String rate(Cell cell) {
        return Figures.number(cell.rate()) + " req/s offered";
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
