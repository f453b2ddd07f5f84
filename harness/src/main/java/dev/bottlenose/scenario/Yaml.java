package dev.bottlenose.scenario;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.function.UnaryOperator;
import org.snakeyaml.engine.v2.api.LoadSettings;
import org.snakeyaml.engine.v2.api.lowlevel.Compose;
import org.snakeyaml.engine.v2.api.lowlevel.Parse;
import org.snakeyaml.engine.v2.events.CollectionEndEvent;
import org.snakeyaml.engine.v2.events.CollectionStartEvent;
import org.snakeyaml.engine.v2.events.Event;
import org.snakeyaml.engine.v2.exceptions.MarkedYamlEngineException;
import org.snakeyaml.engine.v2.exceptions.YamlEngineException;
import org.snakeyaml.engine.v2.schema.CoreSchema;

/** Reads YAML, the user's or our own, within limits. */
final class Yaml {
    static final String BUNDLED = "bundled:";

    private static final int MAX_BYTES = 2 << 20;
    private static final int MAX_DEPTH = 20;
    private static final LoadSettings SETTINGS =
            LoadSettings.builder().setSchema(new CoreSchema()).build();

    private Yaml() {}

    static Value file(Path file) {
        try (InputStream in = Files.newInputStream(file)) {
            return parse(in, file.toString());
        } catch (NoSuchFileException e) {
            throw new BadInputException(file + ": no such file.");
        } catch (IOException e) {
            throw new BadInputException(file + ": cannot be read: " + e);
        }
    }

    static Value bundled(String name) {
        return bundled(name, text -> text);
    }

    static Value bundled(String name, UnaryOperator<String> edit) {
        try (InputStream in = requireNonNull(Yaml.class.getResourceAsStream(name), name)) {
            return parse(
                    new ByteArrayInputStream(
                            edit.apply(new String(in.readAllBytes(), UTF_8)).getBytes(UTF_8)),
                    BUNDLED + name);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static Value parse(InputStream in, String source) throws IOException {
        byte[] bytes = in.readNBytes(MAX_BYTES + 1);
        if (bytes.length > MAX_BYTES) {
            throw new BadInputException(source + ": a scenario file may be at most 2 MB.");
        }
        try {
            refuseDeepNesting(bytes, source);
            return new Compose(SETTINGS)
                    .composeInputStream(new ByteArrayInputStream(bytes))
                    .map(node -> new Value(node, source))
                    .orElseThrow(() -> new BadInputException(source + ": the file is empty."));
        } catch (MarkedYamlEngineException e) {
            // The parser's own message quotes the line, which may hold a secret.
            String line =
                    e.getProblemMark().map(mark -> ":" + (mark.getLine() + 1)).orElse("");
            throw new BadInputException(
                    source + line + ": not valid YAML: " + e.getProblem()
                            + ". Indent with plain spaces, not tabs or the no-break spaces that come with text from a web page, and quote text that holds ${...}, a colon or a brace.");
        } catch (YamlEngineException e) {
            throw new BadInputException(source + ": not valid YAML in UTF-8 or UTF-16: " + e.getMessage());
        }
    }

    /** Composing recurses, so the depth is checked on the flat events first. */
    private static void refuseDeepNesting(byte[] bytes, String source) {
        int depth = 0;
        for (Event event : new Parse(SETTINGS).parseInputStream(new ByteArrayInputStream(bytes))) {
            if (event instanceof CollectionEndEvent) {
                depth--;
            } else if (event instanceof CollectionStartEvent && ++depth > MAX_DEPTH) {
                throw new BadInputException(source + ": nested more than " + MAX_DEPTH + " levels deep.");
            }
        }
    }
}
