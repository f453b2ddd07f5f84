package dev.bottlenose.sense;

import com.google.common.primitives.Longs;
import dev.bottlenose.scenario.CpuList;
import java.util.List;
import java.util.Optional;

/** The lines of {@code /proc/PID/status} that the sensors need. */
final class ProcStatus {
    private ProcStatus() {}

    static String read(Kernel kernel, long pid) {
        return kernel.text("/proc/" + pid + "/status").orElse("");
    }

    static List<Integer> cpus(String status) {
        return Fields.value(status, "Cpus_allowed_list").map(CpuList::parse).orElse(List.of());
    }

    /** The id by which the process knows itself, which differs inside a container. */
    static Optional<Long> innerPid(String status) {
        return Fields.value(status, "NSpid")
                .map(ids -> Longs.tryParse(Fields.words(ids).getLast()));
    }
}
