package dev.bottlenose.sense;

import dev.bottlenose.evidence.MemoryUse;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The memory of a process and its descendants, as the kernel counts it. */
public record ProcessMemory(Kernel kernel, long pid) {
    public static ProcessMemory of(ProcessHandle process) {
        return new ProcessMemory(Kernel.live(), process.pid());
    }

    /** All but the heap, which only the app knows. */
    public MemoryUse read() {
        List<Long> family = family();
        List<String> rollUps = family.stream()
                .flatMap(member -> kernel.text("/proc/" + member + "/smaps_rollup").stream())
                .toList();
        return new MemoryUse(
                sum(rollUps, "Rss"), sum(rollUps, "Pss"), charged(family).orElse(null), null);
    }

    /** The limit on its own control group, if it has both. */
    public Optional<Long> limit() {
        return ownGroup(family())
                .flatMap(group ->
                        kernel.number(group + "/memory.max").or(() -> kernel.number(group + "/memory.limit_in_bytes")));
    }

    /** Whether it has had to fetch anything from a disk. */
    public boolean hasReadFromDisk() {
        return kernel.number("/proc/" + pid + "/io", "read_bytes").orElse(0L) > 0;
    }

    private static @Nullable Long sum(List<String> rollUps, String key) {
        return rollUps.stream()
                .flatMap(text -> Fields.number(text, key).stream())
                .reduce(Long::sum)
                .map(kib -> kib * 1024)
                .orElse(null);
    }

    private List<Long> family() {
        return Census.take(kernel).family(pid);
    }

    private Optional<Long> charged(List<Long> family) {
        return ownGroup(family)
                .flatMap(group -> less(group, "memory.current", "inactive_file")
                        .or(() -> less(group, "memory.usage_in_bytes", "total_inactive_file")));
    }

    private Optional<Long> less(String group, String total, String inactive) {
        return kernel.number(group + "/" + total)
                .flatMap(used -> kernel.number(group + "/memory.stat", inactive).map(idle -> used - idle));
    }

    /** A group that holds a stranger is charged for that one too. */
    private Optional<String> ownGroup(List<Long> family) {
        List<String> ids = family.stream().map(String::valueOf).toList();
        return new Cgroups(kernel, "memory")
                .groups(List.of(pid))
                .filter(group -> kernel.has(group + "/memory.stat"))
                .findFirst()
                .filter(group -> kernel.text(group + "/cgroup.procs")
                        .map(Fields::words)
                        .filter(members -> !members.isEmpty() && ids.containsAll(members))
                        .isPresent());
    }
}
