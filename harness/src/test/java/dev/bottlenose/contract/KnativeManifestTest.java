package dev.bottlenose.contract;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.io.Resources;
import com.networknt.schema.InputFormat;
import com.networknt.schema.Schema;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import dev.bottlenose.evidence.Json;
import dev.bottlenose.experiment.Builds;
import dev.bottlenose.rig.Processes;
import dev.bottlenose.scenario.Scenario;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

class KnativeManifestTest {
    private static Schema schema() throws IOException {
        JsonNode schema = Json.MAPPER.readTree(Resources.toString(
                Resources.getResource(KnativeManifestTest.class, "knative-service.schema.json"), UTF_8));
        refuseUnknownFields(schema);
        return SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_2020_12)
                .getSchema(schema);
    }

    /** As Kubernetes does, where JSON Schema would let them pass. */
    private static void refuseUnknownFields(JsonNode node) {
        node.forEach(KnativeManifestTest::refuseUnknownFields);
        if (node instanceof ObjectNode object
                && object.has("properties")
                && !object.has("x-kubernetes-preserve-unknown-fields")) {
            object.put("additionalProperties", false);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"quarkus", "spring"})
    void theBuildLeavesAServiceThatKnativeAccepts(String app, @TempDir Path logs) throws IOException {
        try (Processes processes = new Processes(logs)) {
            Builds.ensure(Scenario.fruits().apps(app).plan().apps().getFirst(), processes, System.out::println);
        }
        String manifest = Files.readString(Path.of("..", app + "-app", "target/knative-service.yaml"));
        assertThat(manifest)
                .contains("name: \"" + app + "\"", "min-scale: \"0\"", "readinessProbe")
                .doesNotContain("@");
        assertThat(schema().validate(manifest, InputFormat.YAML)).isEmpty();
        assertThat(schema().validate(manifest.replace("livenessProbe", "livenesProbe"), InputFormat.YAML))
                .isNotEmpty();
    }
}
