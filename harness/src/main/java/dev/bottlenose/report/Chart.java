package dev.bottlenose.report;

import com.fasterxml.jackson.annotation.JsonTypeInfo;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a chart shows. How it looks is up to report.js, which gets it as JSON. Colours are indexes into its palette. */
@JsonTypeInfo(use = JsonTypeInfo.Id.SIMPLE_NAME, property = "kind")
public sealed interface Chart {
    String title();

    /** A bar for each row, with its interval and the samples behind it. */
    record Bars(String title, String unit, List<Bar> rows) implements Chart {}

    /** One bar, as long as its point is high. */
    record Bar(String name, String label, int colour, Point point, List<Double> samples) {}

    /**
     * A bar for each row, divided into parts.
     *
     * @param shares whether the values are percentages of a whole
     */
    record Stacks(String title, String unit, boolean shares, List<String> parts, List<Stack> rows) implements Chart {}

    /** One divided bar, with a value for each part. */
    record Stack(String name, String label, List<@Nullable Double> values) {}

    /** Curves over a shared axis. */
    record Lines(String title, Axis x, Axis y, List<Line> lines) implements Chart {}

    /** One curve. Curves of the same name share an entry in the legend. */
    record Line(String name, int colour, int dash, List<Point> points) {}

    /** A value with its interval, if any. It is hollow when something other than the app set it. */
    record Point(
            double x,
            double y,
            @Nullable Double low,
            @Nullable Double high,
            boolean hollow,
            String note) {
        static Point at(double x, double y, String note) {
            return new Point(x, y, null, null, false, note);
        }
    }

    /** An axis, named with its unit. */
    record Axis(String name, Scale scale) {}

    /** How an axis spreads its values. */
    enum Scale {
        LINEAR,
        LOG,
        /** Counts nines: 1 is the 90th percentile, 2 the 99th. */
        NINES,
        /** Milliseconds since 1970. */
        TIME
    }
}
