package dev.bottlenose.report;

import dev.bottlenose.evidence.Machine;
import java.util.LinkedHashMap;
import java.util.Map;

/** The machine, in words. */
public final class Setup {
    private static final double BYTES_PER_GIB = 1 << 30;

    private Setup() {}

    /** What is known of the machine, by name. */
    public static Map<String, String> facts(Machine machine) {
        Map<String, String> facts = new LinkedHashMap<>();
        if (machine.cpuModel() != null) {
            facts.put("processor", machine.cpuModel());
        }
        facts.put("CPUs", cpus(machine));
        if (machine.memoryBytes() != null) {
            facts.put("memory", Figures.number(Math.rint(machine.memoryBytes() / BYTES_PER_GIB * 10) / 10) + " GiB");
        }
        facts.put("kernel", machine.kernel());
        if (machine.governor() != null) {
            facts.put("governor", machine.governor());
        }
        if (machine.virtual() != null) {
            facts.put("virtual machine", machine.virtual() ? "yes" : "no");
        }
        return facts;
    }

    static String machine(Machine machine) {
        return cpus(machine) + (machine.cpuModel() == null ? "" : " of " + machine.cpuModel())
                + (Boolean.TRUE.equals(machine.virtual()) ? ", virtual" : "") + ", kernel " + machine.kernel();
    }

    private static String cpus(Machine machine) {
        int cpus = machine.cpus().size();
        return Figures.count(machine.cores(), "core", "cores")
                + (cpus > machine.cores() ? " (" + cpus + " threads)" : "");
    }
}
