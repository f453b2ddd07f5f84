package dev.bottlenose.doctor;

import dev.bottlenose.doctor.Finding.Fine;
import dev.bottlenose.doctor.Finding.Unknown;
import dev.bottlenose.doctor.Finding.Warning;
import dev.bottlenose.sense.Profiler;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;

/** What parts of Bottlenose need from the machine. */
final class ToolChecks {
    private record Tool(String program, String inPackage, String neededFor) {}

    private static final List<Tool> TOOLS = List.of(
            new Tool("setsid", "util-linux", "every run"),
            new Tool("unshare", "util-linux", "private networks"),
            new Tool("ip", "iproute2", "private networks"),
            new Tool("pasta", "passt", "--network pasta"),
            new Tool("nft", "nftables", "--firewall-rules"));

    private ToolChecks() {}

    static Finding profiler(Host host) {
        Optional<Long> paranoid = host.kernel().number("/proc/sys/kernel/perf_event_paranoid");
        Optional<Long> restrict = host.kernel().number("/proc/sys/kernel/kptr_restrict");
        if (paranoid.isEmpty() || restrict.isEmpty()) {
            return new Unknown("profiler", "This kernel does not show its settings for perf events.");
        }
        String settings = "perf_event_paranoid is " + paranoid.get() + " and kptr_restrict is " + restrict.get();
        boolean allowed = host.isRoot() ? restrict.get() < 2 : paranoid.get() <= 1 && restrict.get() == 0;
        return allowed
                ? new Fine("profiler", settings + ", which allows this user kernel frames.")
                : new Warning(
                        "profiler",
                        settings + ".",
                        "Flame graphs will stop at the system call, and hide the firewall and the network stack.",
                        Profiler.ALLOW_KERNEL_FRAMES);
    }

    static Finding programs(Host host) {
        List<Tool> missing =
                TOOLS.stream().filter(tool -> !host.has(tool.program())).toList();
        return missing.isEmpty()
                ? new Fine("tools", "Found " + list(TOOLS, Tool::program) + ".")
                : new Warning(
                        "tools",
                        "Missing: " + list(missing, Tool::program) + ".",
                        "Needed for " + list(missing, Tool::neededFor) + ".",
                        "Install these packages: " + list(missing, Tool::inPackage));
    }

    private static String list(List<Tool> tools, Function<Tool, String> part) {
        return tools.stream().map(part).distinct().collect(Collectors.joining(", "));
    }
}
