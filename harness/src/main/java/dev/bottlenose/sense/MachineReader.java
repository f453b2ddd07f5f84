package dev.bottlenose.sense;

import dev.bottlenose.evidence.Machine;
import dev.bottlenose.rig.Topology;
import java.util.stream.Collectors;

/** Describes the computer. */
public final class MachineReader {
    private MachineReader() {}

    /** Call it before pinning the harness, which narrows the CPUs that it may use. */
    public static Machine read() {
        return read(Kernel.live());
    }

    public static Machine read(Kernel kernel) {
        Topology topology = Topology.read(kernel.root());
        String cpuinfo = kernel.text("/proc/cpuinfo").orElse("");
        String governors = topology.allowed().stream()
                .flatMap(cpu -> kernel.text("/sys/devices/system/cpu/cpu" + cpu + "/cpufreq/scaling_governor").stream())
                .distinct()
                .collect(Collectors.joining(","));
        return new Machine(
                Fields.value(cpuinfo, "model name").orElse(null),
                topology.allowed(),
                topology.cores().size(),
                kernel.number("/proc/meminfo", "MemTotal")
                        .map(kib -> kib * 1024)
                        .orElse(null),
                kernel.text("/proc/sys/kernel/osrelease").orElse(System.getProperty("os.version")),
                governors.isEmpty() ? null : governors,
                Fields.value(cpuinfo, "flags")
                        .map(flags -> Fields.words(flags).contains("hypervisor"))
                        .orElse(null));
    }
}
