package dev.bottlenose.evidence;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import tools.jackson.core.JacksonException;
import tools.jackson.core.exc.UnexpectedEndOfInputException;
import tools.jackson.databind.MappingIterator;

/** A run's evidence on disk, one JSON entry a line. Each is written as it arrives, so a crash loses nothing finished. */
public final class Journal {
    public static final String FILE = "evidence.jsonl";

    /** What the costliest token takes, an empty record's, with as much again to spare. */
    private static final int HEAP_PER_TOKEN = 64;

    private final Path file;
    private final List<Entry> entries = new ArrayList<>();

    /** @throws java.nio.file.FileAlreadyExistsException if the folder holds a run */
    public Journal(Path folder) throws IOException {
        this.file = Files.createFile(Files.createDirectories(folder).resolve(FILE));
    }

    public void add(Entry entry) {
        try (FileChannel out = FileChannel.open(file, StandardOpenOption.APPEND)) {
            long whole = out.size();
            try {
                for (ByteBuffer line =
                                UTF_8.encode(Json.MAPPER.writerFor(Entry.class).writeValueAsString(entry) + "\n");
                        line.hasRemaining(); ) {
                    out.write(line);
                }
            } catch (IOException e) {
                // Half a line would spoil the next one, should the disk have room again.
                out.truncate(whole);
                throw e;
            }
            entries.add(entry);
        } catch (IOException e) {
            throw new UncheckedIOException(
                    "Cannot write " + file + ": " + e.getMessage()
                            + ". What was measured is in that file: make room, then run ./bottlenose report on its folder.",
                    e);
        }
    }

    public Evidence evidence() {
        return new Evidence(List.copyOf(entries));
    }

    /** Reads a journal. A last line that a kill cut short is left out; any other damage is an error. */
    public static Evidence read(InputStream in) throws IOException {
        List<Entry> entries = new ArrayList<>();
        try (MappingIterator<Entry> lines = Json.reading(Runtime.getRuntime().maxMemory() / HEAP_PER_TOKEN)
                .readerFor(Entry.class)
                .readValues(in)) {
            while (lines.hasNextValue()) {
                entries.add(lines.nextValue());
            }
        } catch (JacksonException e) {
            if (!(e instanceof UnexpectedEndOfInputException) || entries.isEmpty()) {
                throw new IOException("line " + (entries.size() + 1) + " is damaged: " + e.getOriginalMessage(), e);
            }
        }
        if (entries.isEmpty() || !(entries.getFirst() instanceof Entry.Header)) {
            throw new IOException("it does not begin with a run's header");
        }
        return new Evidence(entries);
    }
}
