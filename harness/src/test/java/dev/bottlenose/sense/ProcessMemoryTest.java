package dev.bottlenose.sense;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bottlenose.evidence.MemoryUse;
import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ProcessMemoryTest {
    @TempDir
    private Path root;

    private RecordedTree container(String mount, String membership) {
        RecordedTree tree = new RecordedTree(root, "0");
        tree.process(100, "java", 1).write();
        tree.process(101, "helper", 100).write();
        return tree.file("/proc/100/smaps_rollup", "Rss:   3000 kB\nPss:   2000 kB\nPss_Anon: 5 kB")
                .file("/proc/101/smaps_rollup", "Rss: 100 kB\nPss: 10 kB")
                .file("/proc/self/mountinfo", "30 20 0:26 / /sys/fs/cgroup rw - " + mount)
                .file("/proc/100/cgroup", membership + ":/box");
    }

    @ParameterizedTest
    @CsvSource({
        "cgroup2 cgroup2 rw, 0:, memory.current, inactive_file, memory.max",
        "'cgroup cgroup rw,memory', 4:memory, memory.usage_in_bytes, total_inactive_file, memory.limit_in_bytes"
    })
    void aContainersFigureIsItsChargeLessInactiveFiles(
            String mount, String membership, String charge, String inactive, String limit) {
        RecordedTree tree = container(mount, membership)
                .file("/sys/fs/cgroup/box/cgroup.procs", "100\n101")
                .file("/sys/fs/cgroup/box/" + charge, 9000)
                .file("/sys/fs/cgroup/box/memory.stat", inactive + " 1000")
                .file("/sys/fs/cgroup/box/" + limit, 64_000);
        ProcessMemory memory = new ProcessMemory(tree.kernel(), 100);
        assertThat(memory.read()).isEqualTo(new MemoryUse(3100 * 1024L, 2010 * 1024L, 8000L, null));
        assertThat(memory.limit()).contains(64_000L);
        tree.file("/sys/fs/cgroup/box/cgroup.procs", "100\n101\n50");
        assertThat(memory.read().cgroup()).as("in a group with a stranger").isNull();
    }
}
