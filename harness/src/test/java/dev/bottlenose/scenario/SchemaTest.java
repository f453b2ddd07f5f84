package dev.bottlenose.scenario;

import static org.assertj.core.api.Assertions.assertThat;

import com.networknt.schema.InputFormat;
import com.networknt.schema.Schema;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import dev.bottlenose.evidence.Json;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

/** The schema that editors check scenario files against. */
class SchemaTest {
    private static String text() throws IOException {
        return Files.readString(Path.of("../docs/scenario.schema.json"));
    }

    private static Schema schema() throws IOException {
        return SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_2020_12)
                .getSchema(text(), InputFormat.JSON);
    }

    @Test
    void hasTheKeysThatTheReaderHas() throws IOException {
        JsonNode schema = Json.MAPPER.readTree(text());

        Map.of(
                        "",
                        Scenario.KEYS,
                        "/$defs/app",
                        Apps.KEYS,
                        "/$defs/database",
                        DatabaseChoice.KEYS,
                        "/$defs/request",
                        Workloads.FLOW_KEYS)
                .forEach((place, keys) -> assertThat(
                                schema.at(place + "/properties").propertyNames())
                        .containsExactlyInAnyOrderElementsOf(keys));
    }

    @ParameterizedTest
    @ValueSource(strings = {"jvm-flag/scenario.yaml", "go-service/scenario.yaml", "junit/greeter.yaml"})
    void acceptsAnExampleAndRefusesItWithAMisspeltKey(String example) throws IOException {
        String yaml = Files.readString(Path.of("../examples", example));

        assertThat(schema().validate(yaml, InputFormat.YAML)).isEmpty();
        assertThat(schema().validate(yaml.replace("name:", "nmae:"), InputFormat.YAML))
                .isNotEmpty();
    }
}
