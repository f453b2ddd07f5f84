package dev.bottlenose.rig;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.regex.Pattern;

/** Control groups of version 1, made beneath the one that the harness is in, and only in the cpu controller. */
record OwnGroups(Path parent) implements Quotas.Groups {
    static final Pattern CPU_GROUP = Pattern.compile("(?m)^\\d+:(?:[^:]*,)?cpu(?:,[^:]*)?:/(.*)$");
    private static final String MEMBERS = "cgroup.procs";

    /** A group can go only when it is empty, and its members may fork while they are being moved out. */
    private static final String REMOVE = """
            for try in 1 2 3 4 5 6 7 8 9 10; do
              for pid in $(cat "$0/cgroup.procs"); do echo "$pid" > "$0/../cgroup.procs"; done
              rmdir "$0" && exit
              sleep 0.1
            done; [ ! -d "$0" ]""";

    static Optional<Quotas.Groups> find() {
        try {
            return CPU_GROUP
                    .matcher(Files.readString(Path.of("/proc/self/cgroup")))
                    .results()
                    .map(group -> Path.of("/sys/fs/cgroup/cpu").resolve(group.group(1)))
                    .filter(folder -> Files.isWritable(folder) && Files.isWritable(folder.resolve(MEMBERS)))
                    .<Quotas.Groups>map(OwnGroups::new)
                    .findFirst();
        } catch (IOException noControlGroups) {
            return Optional.empty();
        }
    }

    @Override
    public Runnable confine(List<ProcessHandle> family, long quotaMicros, long periodMicros, Processes processes) {
        Path group = parent.resolve("bottlenose-" + UUID.randomUUID());
        Runnable remove = processes.undoWith(List.of("sh", "-c", REMOVE, group.toString()));
        try {
            Files.createDirectory(group);
            Files.writeString(group.resolve("cpu.cfs_period_us"), Long.toString(periodMicros));
            Files.writeString(group.resolve("cpu.cfs_quota_us"), Long.toString(quotaMicros));
            for (ProcessHandle process : family) {
                join(group, process);
            }
            return remove;
        } catch (IOException e) {
            throw new RunFailedException("Could not set a CPU quota in " + group + ": " + e.getMessage(), e);
        }
    }

    private static void join(Path group, ProcessHandle process) throws IOException {
        try {
            Files.writeString(group.resolve(MEMBERS), Long.toString(process.pid()));
        } catch (IOException e) {
            if (process.isAlive()) {
                throw e;
            }
        }
    }
}
