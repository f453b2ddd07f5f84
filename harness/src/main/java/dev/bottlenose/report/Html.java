package dev.bottlenose.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.github.mustachejava.DefaultMustacheFactory;
import com.google.common.hash.Hashing;
import dev.bottlenose.evidence.Json;
import java.io.IOException;
import java.io.StringReader;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.stream.IntStream;

/** Fills a template into a page that holds all it needs, and whose policy forbids it to fetch or run anything else. */
public final class Html {
    private Html() {}

    /** A page of charts and tables, in the look of a run's report. */
    public static String page(String title, String subtitle, List<Chart> charts, List<Table> tables) {
        return render("plain", title, subtitle, Map.of("figures", Figure.all(charts), "grids", Grid.all(tables)));
    }

    static String render(String template, String title, String subtitle, Object model) {
        String script = echarts() + "\n" + Reports.resource("report.js");
        Map<String, String> frame = Map.of(
                "title",
                title,
                "subtitle",
                subtitle,
                "style",
                Reports.resource("report.css"),
                "script",
                script,
                "scriptHash",
                Base64.getEncoder()
                        .encodeToString(
                                Hashing.sha256().hashString(script, UTF_8).asBytes()));
        StringWriter page = new StringWriter();
        new DefaultMustacheFactory(name -> new StringReader(Reports.resource(name)))
                .compile(template + ".mustache")
                .execute(page, new Object[] {frame, Json.MAPPER.convertValue(model, Map.class)});
        return page.toString();
    }

    /** A webjar keeps its files under its version, which only the build should name. */
    private static String echarts() {
        Properties pom = new Properties();
        try {
            pom.load(new StringReader(Reports.resource("/META-INF/maven/org.webjars.npm/echarts/pom.properties")));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return Reports.resource(
                "/META-INF/resources/webjars/echarts/" + pom.getProperty("version") + "/dist/echarts.min.js");
    }

    /** A chart, as a template takes it. */
    record Figure(String title, String json) {
        static List<Figure> all(List<Chart> charts) {
            return charts.stream()
                    .map(chart -> new Figure(chart.title(), Json.MAPPER.writeValueAsString(chart)))
                    .toList();
        }
    }

    /** A table, as a template takes it. */
    record Grid(String title, List<Table.Column> columns, List<Row> rows) {
        static List<Grid> all(List<Table> tables) {
            return tables.stream()
                    .map(table -> new Grid(
                            table.title(),
                            table.columns(),
                            table.rows().stream().map(row -> row(table, row)).toList()))
                    .toList();
        }

        private static Row row(Table table, List<String> values) {
            return new Row(IntStream.range(0, values.size())
                    .mapToObj(
                            i -> new Value(values.get(i), table.columns().get(i).numeric()))
                    .toList());
        }
    }

    record Row(List<Value> entries) {}

    record Value(String text, boolean numeric) {}
}
