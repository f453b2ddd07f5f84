package dev.bottlenose.report;

import dev.bottlenose.evidence.Json;
import dev.bottlenose.evidence.Profile;
import dev.bottlenose.result.Footprint;
import dev.bottlenose.result.Result;
import dev.bottlenose.scenario.BadInputException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.format.DateTimeParseException;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.core.StreamReadConstraints;
import tools.jackson.core.exc.StreamConstraintsException;
import tools.jackson.core.exc.UnexpectedEndOfInputException;
import tools.jackson.core.json.JsonFactory;
import tools.jackson.databind.DeserializationFeature;
import tools.jackson.databind.json.JsonMapper;

/** A run's {@code result.json}. */
public final class ResultFile {
    public static final String NAME = "result.json";

    /** A thousand cells on 64 CPUs come to about half of either limit, and a file at both fits a heap of 256 MB. */
    private static final long MAX_BYTES = 48L << 20;

    private static final long MAX_TOKENS = 2_500_000;

    /** A result is six levels deep. */
    private static final int MAX_DEPTH = 32;

    /** The longest text is a failure, with the end of a log. */
    private static final int MAX_TEXT_CHARS = 1_000_000;

    /** Files come from other people's machines, so they are read more strictly than the harness's own pipes. */
    private static final JsonMapper READER = JsonMapper.builder(JsonFactory.builder()
                    .streamReadConstraints(StreamReadConstraints.builder()
                            .maxTokenCount(MAX_TOKENS)
                            .maxNestingDepth(MAX_DEPTH)
                            .maxStringLength(MAX_TEXT_CHARS)
                            .build())
                    .build())
            .annotationIntrospector(new NullChecks())
            .disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES)
            .build();

    private ResultFile() {}

    /** Writes the file in {@code dir}, which is made if need be. A reader sees all of it or none. */
    public static void write(Result result, Path dir) {
        Reports.save(
                dir.resolve(NAME), Json.MAPPER.writerWithDefaultPrettyPrinter().writeValueAsString(result) + "\n");
    }

    /** Reads the file in {@code dir}, or throws a {@link BadInputException} that says what is wrong with it. */
    public static Result read(Path dir) {
        Path file = dir.resolve(NAME);
        if (!Files.isRegularFile(file)) {
            throw new BadInputException(dir + " is not the folder of a saved run: it has no " + NAME + ".");
        }
        Integer format = parse(file, Header.class).format();
        if (format == null || format < 1) {
            throw refused(file, "is not a Bottlenose result: it has no \"format\".");
        }
        if (format > Result.FORMAT) {
            throw refused(
                    file,
                    "has format " + format + ", and this release reads up to " + Result.FORMAT
                            + ". Open it with a newer Bottlenose.");
        }
        Result result = parse(file, Result.class);
        try {
            Instant.parse(result.startedAt());
        } catch (DateTimeParseException e) {
            throw refused(file, "is damaged: \"startedAt\" is not an ISO 8601 instant.");
        }
        cellIndexes(result)
                .filter(index -> index < 0 || index >= result.cells().size())
                .findFirst()
                .ifPresent(index -> {
                    throw refused(file, "is damaged: it refers to cell " + index + ", which it does not have.");
                });
        return result;
    }

    private static <T> T parse(Path file, Class<T> type) {
        try (InputStream in = Files.newInputStream(file)) {
            if (Files.size(file) > MAX_BYTES) {
                throw refused(file, "is larger than " + (MAX_BYTES >> 20) + " MB, the limit for a result.");
            }
            T value = READER.readValue(in, type);
            if (value == null) {
                throw refused(file, "is not a Bottlenose result.");
            }
            return value;
        } catch (UnexpectedEndOfInputException e) {
            throw refused(file, "is cut short.");
        } catch (StreamConstraintsException e) {
            throw refused(file, "passes a limit for a result: " + e.getOriginalMessage());
        } catch (JacksonException e) {
            throw refused(file, "is damaged or cut short: " + e.getOriginalMessage());
        } catch (IOException e) {
            throw refused(file, "cannot be read: " + e);
        }
    }

    private static Stream<Integer> cellIndexes(Result result) {
        return Stream.of(
                        result.comparisons().stream().flatMap(pair -> Stream.of(pair.a(), pair.b())),
                        result.footprints().stream().map(Footprint::cell),
                        Stream.concat(result.pathCosts().stream(), result.telemetryCosts().stream())
                                .flatMap(cost -> Stream.of(cost.cell(), cost.baseline())),
                        result.profiles().stream().map(Profile::cell),
                        result.profileDifferences().stream().flatMap(pair -> Stream.of(pair.from(), pair.to())))
                .flatMap(Function.identity());
    }

    private static BadInputException refused(Path file, String because) {
        return new BadInputException(Terminal.printable(file + " " + because));
    }

    /** Read first, because the rest of a newer file may have any shape. */
    private record Header(@Nullable Integer format) {}
}
