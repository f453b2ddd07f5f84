package dev.bottlenose.sense;

import com.google.common.base.Splitter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Finds one controller's groups, in either version, and the CPU quotas on them. */
public final class Cgroups {
    /** A quota in cores, and the folder of the group that sets it. */
    public record Quota(double cores, String folder) {}

    /** {@code group} is the control group that appears at {@code folder}: in a container, not the topmost. */
    private record Mount(boolean unified, String group, String folder) {}

    private final Kernel kernel;
    private final List<Mount> mounts = new ArrayList<>();

    private final String controller;

    public Cgroups(Kernel kernel) {
        this(kernel, "cpu");
    }

    Cgroups(Kernel kernel, String controller) {
        this.kernel = kernel;
        this.controller = controller;
        for (String line :
                kernel.text("/proc/self/mountinfo").orElse("").lines().toList()) {
            List<String> words = Fields.words(line);
            String type = words.get(words.indexOf("-") + 1);
            if (type.equals("cgroup2") || (type.equals("cgroup") && namesController(words.getLast()))) {
                mounts.add(new Mount(type.equals("cgroup2"), words.get(3), words.get(4)));
            }
        }
    }

    /** The smallest quota on the group of any of the processes, or on a group above one. */
    public Optional<Quota> tightest(Collection<Long> pids) {
        return groups(pids)
                .flatMap(folder -> cores(folder).map(cores -> new Quota(cores, folder)).stream())
                .min(Comparator.comparingDouble(Quota::cores));
    }

    /** The folder of each group that one of the processes is in, followed by those above it. */
    Stream<String> groups(Collection<Long> pids) {
        return pids.stream()
                .flatMap(pid -> kernel.text("/proc/" + pid + "/cgroup").stream())
                .distinct()
                .flatMap(String::lines)
                .map(line -> Splitter.on(':').limit(3).splitToList(line))
                .flatMap(membership -> mounts.stream()
                        .filter(mount ->
                                mount.unified() ? membership.get(1).isEmpty() : namesController(membership.get(1)))
                        .flatMap(mount -> foldersAbove(mount, Path.of(membership.get(2)))));
    }

    private static Stream<String> foldersAbove(Mount mount, Path group) {
        Path top = Path.of(mount.group());
        return Stream.iterate(group, above -> above != null && above.startsWith(top), Path::getParent)
                .map(above ->
                        Path.of(mount.folder()).resolve(top.relativize(above)).toString());
    }

    private Optional<Double> cores(String folder) {
        Optional<String> quotaAndPeriod = kernel.text(folder + "/cpu.max")
                .or(() -> kernel.text(folder + "/cpu.cfs_quota_us")
                        .flatMap(quota ->
                                kernel.text(folder + "/cpu.cfs_period_us").map(period -> quota + " " + period)));
        return quotaAndPeriod
                .map(Fields::words)
                .filter(words -> !Set.of("max", "-1").contains(words.getFirst()))
                .map(words -> Double.parseDouble(words.getFirst()) / Double.parseDouble(words.getLast()));
    }

    private boolean namesController(String controllers) {
        return Splitter.on(',').splitToList(controllers).contains(controller);
    }
}
