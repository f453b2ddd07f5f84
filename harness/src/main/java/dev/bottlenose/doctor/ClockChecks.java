package dev.bottlenose.doctor;

import dev.bottlenose.doctor.Finding.Fine;
import dev.bottlenose.doctor.Finding.Unknown;
import dev.bottlenose.doctor.Finding.Warning;
import dev.bottlenose.sense.Kernel;
import dev.bottlenose.sense.MachineReader;
import java.util.Optional;

/** What makes the CPUs' speed vary. */
final class ClockChecks {
    private static final String CPUS = "/sys/devices/system/cpu/";
    private static final String SUPPLIES = "/sys/class/power_supply/";

    private ClockChecks() {}

    static Finding governor(Host host) {
        String governor = MachineReader.read(host.kernel()).governor();
        if (governor == null) {
            return new Unknown("governor", "The kernel does not control the clock here, as in most virtual machines.");
        }
        String observation = "The governor is " + governor + ".";
        return governor.equals("performance")
                ? new Fine("governor", observation)
                : new Warning(
                        "governor",
                        observation,
                        "A partly idle CPU slows down, so a lightly loaded app or database looks worse than it is.",
                        "sudo cpupower frequency-set --governor performance");
    }

    static Finding turbo(Host host) {
        return turbo(host, CPUS + "intel_pstate/no_turbo", 1)
                .or(() -> turbo(host, CPUS + "cpufreq/boost", 0))
                .orElse(new Unknown("turbo", "The kernel has no switch for it here."));
    }

    private static Optional<Finding> turbo(Host host, String file, long off) {
        return host.kernel()
                .number(file)
                .map(value -> value == off
                        ? new Fine("turbo", "Turbo is off.")
                        : new Warning(
                                "turbo",
                                "Turbo is on.",
                                "The clock depends on heat and on how many cores are busy, which widens the intervals.",
                                "echo " + off + " | sudo tee " + file));
    }

    static Finding power(Host host) {
        Kernel kernel = host.kernel();
        boolean onBattery = kernel.list(SUPPLIES).stream()
                .map(supply -> SUPPLIES + supply)
                // A mouse has a battery too.
                .filter(supply -> !kernel.text(supply + "/scope").equals(Optional.of("Device")))
                .anyMatch(supply -> kernel.text(supply + "/status").equals(Optional.of("Discharging")));
        return onBattery
                ? new Warning(
                        "power",
                        "The machine is running on its battery.",
                        "Firmware lowers the CPUs' power limit, and may lower it further as the charge falls.",
                        "Plug it in.")
                : new Fine("power", "No battery is discharging.");
    }
}
