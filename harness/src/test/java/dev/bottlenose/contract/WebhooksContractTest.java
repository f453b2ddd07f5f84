package dev.bottlenose.contract;

import static org.assertj.core.api.Assertions.assertThat;

import com.networknt.schema.Schema;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import dev.bottlenose.contract.RunningApp.Reply;
import java.sql.SQLException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** What both packaged apps must do under {@code /api}, and how they describe themselves. */
class WebhooksContractTest extends Contract {
    private static final String PATH = "/api/webhooks";

    @ParameterizedTest
    @EnumSource(App.class)
    void recordsListsFindsAndDeletesWithOneStatementEach(App kind) throws SQLException {
        RunningApp app = apps.get(kind);
        List<Reply> replies = new ArrayList<>();
        List<String> statements = app.statementsOf(() -> {
            replies.add(
                    app.send("POST", PATH, "{\"source\":\"café\",\"eventType\":\"paid\",\"payload\":\"{}\",\"id\":1}")
                            .join());
            String one = PATH + "/" + replies.getFirst().json().get("id");
            replies.addAll(
                    List.of(app.get(one), app.get(PATH + "?size=1"), app.delete(one), app.get(one), app.delete(one)));
        });
        JsonNode created = replies.getFirst().json();
        assertThat(replies).map(Reply::status).containsExactly(201, 200, 200, 204, 404, 404);
        assertThat(created.propertyNames())
                .containsExactly("id", "source", "eventType", "payload", "receivedAt", "processingMode");
        assertThat(created.get("source").asString()).isEqualTo("café");
        assertThat(created.get("processingMode").asString()).isEqualTo(RUNTIME);
        assertThat(Instant.parse(created.get("receivedAt").asString()))
                .isBetween(Instant.now().minusSeconds(600), Instant.now());
        assertThat(List.of(replies.get(1).json(), replies.get(2).json().get(0))).containsOnly(created);
        assertThat(statements.stream().filter(sql -> sql.contains("webhooks"))).hasSize(replies.size());
    }

    @ParameterizedTest
    @CsvSource({
        "'', 100, 20",
        "?page=&size=, 100, 20",
        "?page=2&size=30, 40, 30",
        "?page=3&size=30, 10, 10",
        "/all, 100, 100"
    })
    void bothListTheSamePageNewestFirst(String query, int first, int size) {
        JsonNode page = same(app -> app.get(PATH + query)).json();
        assertThat(page.valueStream().map(webhook -> webhook.get("id").asInt()))
                .hasSize(size)
                .startsWith(first, first - 1);
    }

    @ParameterizedTest
    @CsvSource({
        "?size=0, 400",
        "?size=101, 400",
        "?page=-1, 400",
        "?page=x, 400",
        "?page=99999999999, 400",
        "/x, 404",
        "/0, 404"
    })
    void bothRefuseABadQueryInTheSameWords(String query, int status) {
        assertRefused(same(app -> app.get(PATH + query)), status);
    }

    static Stream<String> badBodies() {
        return Stream.of(
                "",
                "{}",
                "{\"source\":\"a\"}",
                "{\"source\":\" \",\"eventType\":\"b\"}",
                "{\"source\":\"a\",\"eventType\":\"b\",\"payload\":{}}",
                "{\"source\":\"a\",\"eventType\":\"b\",\"payload\":\"\\u0000\"}",
                "{\"source\":\"" + "x".repeat(256) + "\",\"eventType\":\"b\"}",
                "{\"source\":\"a\",\"eventType\":\"" + "x".repeat(101) + "\"}");
    }

    @ParameterizedTest(name = "{index}")
    @MethodSource("badBodies")
    void bothRefuseABadBodyInTheSameWords(String body) {
        assertRefused(same(app -> app.send("POST", PATH, body).join()), 400);
    }

    @Test
    void everyGetOfTheOpenApiDescriptionAnswersAsItSays() {
        JsonNode api = same(app -> app.get("/openapi")).json();
        assertThat(api.get("paths").propertyNames()).contains(PATH, "/api/system/info");
        api.get("paths").forEachEntry((path, operations) -> {
            ObjectNode schema = (ObjectNode) operations
                    .at("/get/responses/200/content/application~1json/schema")
                    .deepCopy();
            Schema described = SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_2020_12)
                    .getSchema(schema.set("components", api.get("components")));
            for (RunningApp app : apps.values()) {
                assertThat(described.validate(
                                app.get(path.replace("{name}", "Apple").replaceAll("\\{\\w+}", "1"))
                                        .json()))
                        .as(path)
                        .isEmpty();
            }
        });
    }

    @ParameterizedTest
    @CsvSource({"QUARKUS, executor-thread-", "SPRING, http-nio-"})
    void servesOnAPoolOfPlatformThreads(App kind, String name) {
        JsonNode info = apps.get(kind).get("/api/system/info").json();
        assertThat(info.get("thread").asString()).startsWith(name);
        assertThat(info.get("virtualThread").asBoolean()).isFalse();
        assertThat(apps.get(kind).get("/health/live").status()).isEqualTo(200);
    }

    private Reply same(Function<RunningApp, Reply> request) {
        Reply reply = request.apply(apps.get(App.QUARKUS));
        assertThat(request.apply(apps.get(App.SPRING))).isEqualTo(reply);
        return reply;
    }
}
