package dev.bottlenose.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bottlenose.evidence.Journal;
import dev.bottlenose.evidence.Json;
import dev.bottlenose.experiment.SavedRun;
import dev.bottlenose.report.ResultFile;
import dev.bottlenose.result.Result;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.IntStream;
import java.util.zip.GZIPInputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

/** A real run of each released format, which every later release must open whole. These files never change. */
class SavedFormatTest {
    @TempDir
    Path folder;

    private Path unpack(String name) throws IOException {
        try (InputStream in =
                new GZIPInputStream(SavedFormatTest.class.getResourceAsStream("format-1/" + name + ".gz"))) {
            Files.copy(in, folder.resolve(name));
        }
        return folder.resolve(name);
    }

    @Test
    void aResultOfFormatOneKeepsEveryValueWhenItIsDrawnAgain() throws IOException {
        Path file = unpack(ResultFile.NAME);
        JsonNode saved = Json.MAPPER.readTree(file);

        SavedRun.report(folder);

        assertHolds(Json.MAPPER.readTree(file), saved);
        assertThat(folder.resolve("report.html")).content().contains("quarkus");
    }

    @Test
    void evidenceOfFormatOneGivesTheSameFigures() throws IOException {
        unpack(ResultFile.NAME);
        Result saved = ResultFile.read(folder);
        unpack(Journal.FILE);

        assertThat(SavedRun.report(folder).cells())
                .usingRecursiveFieldByFieldElementComparatorOnFields(
                        "app", "network", "requests", "launches", "latencyMicros")
                .containsExactlyElementsOf(saved.cells());
    }

    /** A later release may add keys. */
    private static void assertHolds(JsonNode now, JsonNode then) {
        if (then.isObject()) {
            then.forEachEntry((key, value) -> assertHolds(now.path(key), value));
        } else if (then.isArray()) {
            IntStream.range(0, then.size()).forEach(index -> assertHolds(now.path(index), then.get(index)));
        } else {
            assertThat(now.toString()).isEqualTo(then.toString());
        }
    }
}
