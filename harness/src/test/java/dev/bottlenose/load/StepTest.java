package dev.bottlenose.load;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.bottlenose.evidence.Json;
import dev.bottlenose.scenario.BadInputException;
import dev.bottlenose.scenario.Request;
import java.net.URI;
import java.util.Map;
import java.util.Set;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;

class StepTest {
    @Property(seed = "1", tries = 300)
    void aCapturedValueStaysTextWhereverItLands(@ForAll("awkward") String value) {
        Request template = new Request("PUT", "/a/${v}", Map.of("X", "${v}"), "{\"v\":\"${v}\"}", null, Map.of());

        Request request = new Step(template, Set.of("v")).fill(Map.of("v", value));

        assertThat(URI.create(request.path()).getPath()).isEqualTo("/a/" + value);
        assertThat(request.path().substring("/a/".length())).doesNotContain("/");
        assertThat(request.headers().get("X")).doesNotContain("\r", "\n");
        assertThat(Json.MAPPER.readValue(request.body(), Map.class)).isEqualTo(Map.of("v", value));
    }

    @Provide
    Arbitrary<String> awkward() {
        return Arbitraries.strings().withChars("av${}\"\\/?#%&\r\n é€").ofMaxLength(12);
    }

    @Example
    void writesHostLengthInBytesAndADefaultContentType() {
        Step step = new Step(new Request("POST", "/é?q=%20|", Map.of(), "\"é$${x}\"", null, Map.of()), Set.of());

        assertThat(new String(new Wire(step, Origin.of(URI.create("http://localhost:81"))).bytes(Map.of()), UTF_8))
                .isEqualTo("POST /%C3%A9?q=%20%7C HTTP/1.1\r\nHost: localhost:81\r\nContent-Type: application/json\r\n"
                        + "Content-Length: 8\r\n\r\n\"é${x}\"");
    }

    @Example
    void refusesWhatCannotBeSentWithoutShowingAHeadersValue() {
        assertRefused(Request.get("/a\r\nX: y"), "line break");
        assertRefused(Request.get("/${id}"), "no earlier step captures ${id}");
        assertRefused(new Request("GET", "/", Map.of("X", "secret\ny"), null, null, Map.of()), "header X holds");
        assertRefused(new Request("GET", "/", Map.of("X\n", "secret"), null, null, Map.of()), "name is not one word");
        assertRefused(new Request("GET", "/", Map.of(), null, null, Map.of("id", "id")), "JSON Pointer");
    }

    private static void assertRefused(Request request, String why) {
        assertThatThrownBy(() -> new Script(Loads.of(request)))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining(why)
                .hasMessageNotContaining("secret");
    }
}
