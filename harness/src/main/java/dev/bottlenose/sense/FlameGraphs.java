package dev.bottlenose.sense;

import com.google.common.html.HtmlEscapers;
import dev.bottlenose.rig.RunFailedException;
import java.io.IOException;
import java.io.OutputStream;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import one.convert.Arguments;
import one.convert.FlameGraph;

/** Writes self-contained flame graph pages. */
final class FlameGraphs {
    private FlameGraphs() {}

    static void write(Stacks stacks, String title, Path page) {
        write(graph(stacks, title), page);
    }

    /** The converter subtracts samples, so a longer profile would look as if everything in it had grown. */
    static void writeDifference(Stacks before, Stacks after, String title, Path page) {
        FlameGraph graph = graph(after, title);
        graph.diff(graph(before.scaledTo(after.total()), title));
        write(graph, page);
    }

    private static FlameGraph graph(Stacks stacks, String title) {
        Arguments arguments = new Arguments();
        arguments.title = HtmlEscapers.htmlEscaper().escape(title);
        FlameGraph graph = new FlameGraph(arguments);
        try {
            graph.parseCollapsed(new StringReader(stacks.collapsed()));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return graph;
    }

    private static void write(FlameGraph graph, Path page) {
        try {
            Files.createDirectories(page.toAbsolutePath().getParent());
            try (OutputStream out = Files.newOutputStream(page)) {
                graph.dump(out);
            }
        } catch (IOException e) {
            throw new RunFailedException("Could not write " + page + ": " + e.getMessage(), e);
        }
    }
}
