package dev.bottlenose.load;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.bottlenose.rig.RunFailedException;
import dev.bottlenose.scenario.Flow;
import java.io.IOException;
import org.junit.jupiter.api.Test;

class SampleTest {
    private static final Flow FLOW = Loads.CREATE_AND_DELETE.flows().getFirst();

    @Test
    void walksTheFlowWithWhatItCaptured() throws IOException {
        try (var server = new RawServer(new ItemStore())) {
            assertThat(Sample.of(server.uri(), FLOW, "42"))
                    .map(sample -> sample.request().path() + " " + sample.status() + " " + sample.body())
                    .containsExactly("/items 201 {\"id\":\"n42\"}", "/items/n42 200 ");
        }
    }

    @Test
    void aRefusedStepIsTheLastSample() throws IOException {
        try (var server = new RawServer(exchange -> exchange.answer(500, "why"))) {
            assertThat(Sample.of(server.uri(), FLOW, "1")).map(Sample::body).containsExactly("why");
        }
    }

    @Test
    void givesUpOnAnEndlessBody() throws IOException {
        try (var server = new RawServer(exchange -> {
            exchange.write("HTTP/1.1 201 Created\r\n\r\n");
            while (true) {
                exchange.write("x".repeat(100_000));
            }
        })) {
            assertThatThrownBy(() -> Sample.of(server.uri(), FLOW, "1"))
                    .isInstanceOf(RunFailedException.class)
                    .hasMessageContaining("POST /items failed");
        }
    }
}
