package dev.bottlenose.sense;

import com.google.common.primitives.Longs;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/**
 * The files through which the kernel describes itself. Any of them may be absent, forbidden or gone with its process,
 * so that is an empty answer and never an exception.
 *
 * @param root the folder that holds {@code proc} and {@code sys}
 */
public record Kernel(Path root) {
    public static Kernel live() {
        return new Kernel(Path.of("/"));
    }

    public Path path(String file) {
        return Path.of(root.toString(), file);
    }

    public boolean has(String file) {
        return Files.exists(path(file));
    }

    /** The file's text, without the white space around it. */
    public Optional<String> text(String file) {
        try (KernelFile open = new KernelFile(path(file))) {
            return open.text().map(String::strip);
        }
    }

    public Optional<Long> number(String file) {
        return text(file).map(Longs::tryParse);
    }

    /** What follows {@code key} in a file of lines such as {@code MemTotal: 16 kB} or {@code nr_periods 4}. */
    public Optional<String> value(String file, String key) {
        return text(file).flatMap(text -> Fields.value(text, key));
    }

    /** The number that follows {@code key}, without its unit. */
    public Optional<Long> number(String file, String key) {
        return text(file).flatMap(text -> Fields.number(text, key));
    }

    public List<String> list(String folder) {
        String[] names = path(folder).toFile().list();
        return names == null ? List.of() : Arrays.asList(names);
    }

    /** The entries that are numbers: processes in {@code /proc}, threads in {@code task}. */
    public List<Long> ids(String folder) {
        List<Long> ids = new ArrayList<>();
        for (String name : list(folder)) {
            Long id = Longs.tryParse(name);
            if (id != null) {
                ids.add(id);
            }
        }
        return ids;
    }

    public Optional<String> link(String file) {
        try {
            return Optional.of(Files.readSymbolicLink(path(file)).toString());
        } catch (IOException e) {
            return Optional.empty();
        }
    }

    /** A process's command line, with spaces between the arguments. */
    String commandLine(long pid) {
        return text("/proc/" + pid + "/cmdline").orElse("").replace('\0', ' ').strip();
    }
}
