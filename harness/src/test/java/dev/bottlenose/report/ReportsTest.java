package dev.bottlenose.report;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.github.victools.jsonschema.generator.Option;
import com.github.victools.jsonschema.generator.OptionPreset;
import com.github.victools.jsonschema.generator.SchemaGenerator;
import com.github.victools.jsonschema.generator.SchemaGeneratorConfigBuilder;
import com.github.victools.jsonschema.generator.SchemaVersion;
import com.networknt.schema.InputFormat;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import dev.bottlenose.compare.History;
import dev.bottlenose.evidence.Json;
import dev.bottlenose.result.Comparison;
import dev.bottlenose.result.Estimate;
import dev.bottlenose.result.Result;
import dev.bottlenose.scenario.BadInputException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.commonmark.ext.gfm.tables.TablesExtension;
import org.commonmark.parser.Parser;
import org.commonmark.renderer.html.HtmlRenderer;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReportsTest {
    private final Result full = Results.full("quarkus", "spring");

    @TempDir
    Path dir;

    private static String words(Result result) {
        return Summary.text(result).replaceAll("\\s+", " ");
    }

    private static String saying(Comparison comparison, double... launches) {
        var cells = List.of(Results.cell("a", "host", 10, launches), Results.cell("b", "host", 10, launches));
        return words(Results.of("2026-06-01T10:00:00Z", cells, comparison));
    }

    @Test
    void theSummaryNamesTheWinnerTheUnfairComparisonAndEachFixOnce() {
        assertThat(words(full))
                .contains(
                        "quarkus serves 1.80x spring's requests (1.75 to 1.85)", "On pasta: unfair", "CPU per request")
                .contains("Measured gain: +56%", "latency at saturation", "predicted +50%, measured +55%")
                .containsOnlyOnce("--network=host");
        assertThat(Summary.text(full).lines()).allMatch(line -> line.length() <= 120);
    }

    @Test
    void inASweepOfConnectionsEachSentenceSaysWhichItIsAbout() {
        Result sweep = Results.of(
                "2026-06-01T10:00:00Z",
                List.of(
                        Results.cell("a", "host", 10, 200),
                        Results.cell("b", "host", 10, 100),
                        Results.cell("a", "host", 100, 300)),
                new Comparison(0, 1, Results.around(2), true, null, null, null, null, null));
        History history = new History();
        history.add("first", sweep);

        assertThat(Summary.text(sweep)).contains("On host (10 connections): a serves 2.00x");
        assertThat(history.describe())
                .contains("fruits, 10 connections: a on host", "fruits, 100 connections: a on host");
    }

    @Test
    void onlyAnIntervalThatExcludesOneHasAWinner() {
        assertThat(saying(new Comparison(0, 1, Results.around(1.02), true, null, null, null, .12, 14), 9, 10))
                .contains("no winner", "could detect is 12%", "14 launches")
                .doesNotContain("serves");
        assertThat(saying(new Comparison(0, 1, new Estimate(2, null, null), true, null, null, null, null, null), 9))
                .contains("no winner", "one launch gives no interval")
                .doesNotContain("serves");
        assertThat(saying(new Comparison(0, 1, Results.around(.5), true, null, null, null, null, null), 9, 10))
                .contains("b serves 2.00x a's");
    }

    @Test
    void aFixedRateComparesLatency() {
        assertThat(saying(
                        new Comparison(0, 1, Results.around(1), false, "x", null, Results.around(2), null, null),
                        9,
                        10))
                .contains("a's p99 latency is 2.00x b's")
                .doesNotContain("unfair");
    }

    @Test
    void namesStayText() {
        Result result = Results.full("<script>alert(1)</script>|*x*", "=1+1\u001b[2J");
        var tables = List.of(TablesExtension.create());
        String html = HtmlRenderer.builder()
                .extensions(tables)
                .build()
                .render(Parser.builder().extensions(tables).build().parse(Markdown.of(result)));
        assertThat(html)
                .contains(">&lt;script&gt;alert(1)&lt;/script&gt;|*x*</td>")
                .doesNotContain("<script", "<em>");
        assertThat(Csv.of(result)).contains("'=1+1").doesNotContain("\n=", "\n\"=");
        assertThat(Summary.text(result)).doesNotContain("\u001b");
    }

    @Test
    void aSavedResultReadsBackAndMeetsItsSchema() throws IOException {
        Reports.write(full, dir);
        assertThat(ResultFile.read(dir)).isEqualTo(full);
        var schema = SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_2020_12)
                .getSchema(Files.readString(dir.resolve(Reports.SCHEMA)), InputFormat.JSON);
        String json = Files.readString(dir.resolve(ResultFile.NAME));
        assertThat(schema.validate(json, InputFormat.JSON)).isEmpty();
        assertThat(schema.validate(json.replace("\"thread\"", "\"yarn\""), InputFormat.JSON))
                .isNotEmpty();
    }

    @Test
    void theSchemaIsThatOfTheRecords() throws IOException {
        var config = new SchemaGeneratorConfigBuilder(SchemaVersion.DRAFT_2020_12, OptionPreset.PLAIN_JSON)
                .with(Option.FLATTENED_ENUMS_FROM_TOSTRING, Option.MAP_VALUES_AS_ADDITIONAL_PROPERTIES)
                .without(Option.FLATTENED_ENUMS);
        config.forFields()
                .withRequiredCheck(_ -> true)
                .withNullableCheck(
                        field -> field.getRawMember().getAnnotatedType().isAnnotationPresent(Nullable.class));
        String schema =
                new SchemaGenerator(config.build()).generateSchema(Result.class).toPrettyString() + "\n";
        Path fresh = Files.writeString(Path.of("target", Reports.SCHEMA), schema);
        assertThat(Json.MAPPER.readTree(Reports.resource(Reports.SCHEMA)).equals(Json.MAPPER.readTree(schema)))
                .as("The records changed. If that is meant, copy %s over the schema in src/main/resources", fresh)
                .isTrue();
    }

    @Test
    void aBadFileIsRefusedWithItsCause() throws IOException {
        assertThatThrownBy(() -> ResultFile.read(dir)).hasMessageContaining("no result.json");
        String good = Json.MAPPER.writeValueAsString(full);
        Map<String, String> causes = Map.of(
                good.substring(0, 500),
                "cut short",
                "{\"format\":2}",
                "newer",
                "{\"format\":1}",
                "damaged",
                "null",
                "not a Bottlenose result",
                good.replace("\"b\":3", "\"b\":9"),
                "cell 9",
                good.replace("\"app\":\"spring\"", "\"app\":null"),
                "damaged",
                "{\"x\":" + "[".repeat(100_000),
                "limit",
                "{\"x\":[" + "1,".repeat(3_000_000),
                "limit",
                " ".repeat(49 << 20),
                "larger than 48 MB");
        for (var bad : causes.entrySet()) {
            Files.writeString(dir.resolve(ResultFile.NAME), bad.getKey());
            assertThatThrownBy(() -> ResultFile.read(dir))
                    .isInstanceOf(BadInputException.class)
                    .hasMessageContaining(bad.getValue());
        }
    }
}
