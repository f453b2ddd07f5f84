package dev.bottlenose.doctor;

import dev.bottlenose.doctor.Finding.Fine;
import dev.bottlenose.doctor.Finding.Unknown;
import dev.bottlenose.doctor.Finding.Warning;
import java.util.Optional;

/** Whether the benchmark fits in memory. */
final class MemoryChecks {
    /** Two JVMs with 512 MB heaps take about 1.5 GiB; PostgreSQL, the load and the harness take as much again. */
    private static final long ENOUGH_MIB = 3072;
    /** Kernels park a few idle pages in swap without being short of memory. */
    private static final long NOTABLE_SWAP_MIB = 256;

    private MemoryChecks() {}

    static Finding available(Host host) {
        Optional<Long> available = mebibytes(host, "MemAvailable");
        if (available.isEmpty()) {
            return new Unknown("memory", "/proc/meminfo does not say how much is available.");
        }
        String observation = available.get() + " MiB are available.";
        return available.get() >= ENOUGH_MIB
                ? new Fine("memory", observation)
                : new Warning(
                        "memory",
                        observation,
                        "Warm apps wait side by side; without room for them the machine swaps or kills one.",
                        "Close other programs until " + ENOUGH_MIB + " MiB are available.");
    }

    static Finding swap(Host host) {
        Optional<Long> used = mebibytes(host, "SwapTotal")
                .flatMap(total -> mebibytes(host, "SwapFree").map(free -> total - free));
        if (used.isEmpty()) {
            return new Unknown("swap", "/proc/meminfo does not mention swap.");
        }
        String observation = used.get() + " MiB of swap are in use.";
        return used.get() < NOTABLE_SWAP_MIB
                ? new Fine("swap", observation)
                : new Warning(
                        "swap",
                        observation,
                        "Memory has run short before. If it does so in a run, an app that waited its turn resumes from swap.",
                        "Close other programs, then: sudo swapoff -a (sudo swapon -a undoes it)");
    }

    private static Optional<Long> mebibytes(Host host, String key) {
        return host.kernel().number("/proc/meminfo", key).map(kib -> kib / 1024);
    }
}
