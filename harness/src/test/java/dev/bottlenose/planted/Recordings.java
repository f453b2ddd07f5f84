package dev.bottlenose.planted;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.bottlenose.evidence.Evidence;
import dev.bottlenose.evidence.Journal;
import dev.bottlenose.evidence.Json;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** The evidence of one run of each case, kept among the test resources. */
final class Recordings {
    /** Relative to the module, where Maven runs tests. */
    private static final Path SOURCES = Path.of("src/test/resources/dev/bottlenose/planted");

    private Recordings() {}

    static boolean has(Case planted) {
        return Recordings.class.getResource(fileName(planted)) != null;
    }

    static Evidence read(Case planted) throws IOException {
        try (InputStream in = new GZIPInputStream(Recordings.class.getResourceAsStream(fileName(planted)))) {
            return Journal.read(in);
        }
    }

    static void replace(Case planted, Path journal) throws IOException {
        Path file = SOURCES.resolve(fileName(planted));
        Files.createDirectories(file.getParent());
        try (OutputStream out = new GZIPOutputStream(Files.newOutputStream(file))) {
            for (String line : Files.readAllLines(journal)) {
                out.write((anonymous(line) + "\n").getBytes(UTF_8));
            }
        }
    }

    /** Without the recording machine's paths, and the names of what else ran on it. */
    static String anonymous(String line) {
        JsonNode entry = Json.MAPPER.readTree(line);
        entry.findValues("strangers").stream()
                .flatMap(JsonNode::valueStream)
                .filter(stranger -> !stranger.path("name").asString().equals("bottlenose"))
                .forEach(stranger -> ((ObjectNode) stranger).put("name", "other"));
        return entry.toString().replaceAll("(?<=[\"' ])/(?:[^/\"' ]+/)+", "");
    }

    private static String fileName(Case planted) {
        return "evidence/" + planted.name() + ".jsonl.gz";
    }
}
