package dev.bottlenose.rig;

import dev.bottlenose.scenario.CpuList;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/**
 * The CPUs that this process may use, as physical cores.
 *
 * @param cores in the order of their first CPU
 */
public record Topology(List<Core> cores) {
    /** Favoured cores of one kind differ by a few percent in capacity; Arm's little cores have about half or less. */
    private static final double FULL_SPEED_SHARE = 0.8;

    /**
     * One physical core.
     *
     * @param cpus its allowed SMT siblings
     * @param efficient whether it is one of the slow cores of a hybrid processor
     */
    public record Core(List<Integer> cpus, boolean efficient) {}

    /** Read it before pinning the harness itself, which narrows what is allowed. */
    public static Topology read() {
        return read(Path.of("/"));
    }

    /** Reads a tree that holds {@code proc} and {@code sys}. */
    public static Topology read(Path root) {
        Path folder = root.resolve("sys/devices/system/cpu");
        List<Integer> mask = text(root.resolve("proc/self/status")).stream()
                .flatMap(String::lines)
                .filter(line -> line.startsWith("Cpus_allowed_list:"))
                .map(line -> CpuList.parse(line.substring(line.indexOf(':') + 1)))
                .findFirst()
                .orElseThrow(() -> new UnavailableException("The harness needs Linux, with /proc mounted."));
        List<Integer> online = cpus(folder.resolve("online")).orElse(mask);
        List<Integer> allowed = mask.stream().filter(online::contains).toList();
        List<Integer> atoms = cpus(root.resolve("sys/devices/cpu_atom/cpus")).orElse(List.of());
        int top = online.stream().mapToInt(cpu -> capacity(folder, cpu)).max().orElse(0);
        return new Topology(allowed.stream()
                .map(cpu ->
                        cpus(folder.resolve("cpu" + cpu + "/topology/thread_siblings_list"))
                                .orElse(List.of(cpu))
                                .stream()
                                .filter(allowed::contains)
                                .toList())
                .distinct()
                .sorted(Comparator.comparing(List::getFirst))
                .map(siblings -> new Core(
                        siblings,
                        atoms.contains(siblings.getFirst())
                                || capacity(folder, siblings.getFirst()) < FULL_SPEED_SHARE * top))
                .toList());
    }

    public List<Integer> allowed() {
        return cpusOf(cores);
    }

    static List<Integer> cpusOf(List<Core> cores) {
        return cores.stream().flatMap(core -> core.cpus().stream()).sorted().toList();
    }

    private static int capacity(Path folder, int cpu) {
        return text(folder.resolve("cpu" + cpu + "/cpu_capacity"))
                .map(Integer::parseInt)
                .orElse(0);
    }

    private static Optional<List<Integer>> cpus(Path file) {
        return text(file).filter(list -> !list.isEmpty()).map(CpuList::parse);
    }

    private static Optional<String> text(Path file) {
        try {
            return Files.exists(file) ? Optional.of(Files.readString(file).strip()) : Optional.empty();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
