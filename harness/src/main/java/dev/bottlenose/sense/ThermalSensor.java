package dev.bottlenose.sense;

import com.google.common.primitives.Longs;
import dev.bottlenose.evidence.Readings.Thermal;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The clock of the CPUs in use, and how often heat slowed them. Virtual machines usually tell neither. */
final class ThermalSensor {
    private final List<Counter> throttleCounts;
    private final Optional<Gauge<List<Long>>> kilohertz;
    private final Optional<Long> maxKilohertz;

    ThermalSensor(Window window, List<Integer> cpus) {
        Kernel kernel = window.kernel();
        throttleCounts = Stream.of("core", "package")
                .flatMap(scope -> files(kernel, cpus, "thermal_throttle/" + scope + "_throttle_count").stream())
                .map(window::counter)
                .toList();
        // Some drivers ask the CPU itself and wait for it, which an edge must not do.
        List<String> clocks = files(kernel, cpus, "cpufreq/scaling_cur_freq");
        kilohertz = clocks.isEmpty() ? Optional.empty() : Optional.of(window.gauge(() -> numbers(kernel, clocks)));
        maxKilohertz = numbers(kernel, files(kernel, cpus, "cpufreq/cpuinfo_max_freq")).stream()
                .max(Long::compare);
    }

    private static List<String> files(Kernel kernel, List<Integer> cpus, String name) {
        return cpus.stream()
                .map(cpu -> "/sys/devices/system/cpu/cpu" + cpu + "/" + name)
                .filter(kernel::has)
                .toList();
    }

    private static List<Long> numbers(Kernel kernel, List<String> files) {
        return files.stream().flatMap(file -> kernel.number(file).stream()).toList();
    }

    @Nullable
    Thermal read() {
        // One event shows on every CPU of its core or package, so a sum would multiply it.
        Optional<Long> events = throttleCounts.stream()
                .flatMap(count -> count.growth(text -> Optional.ofNullable(Longs.tryParse(text.strip()))).stream())
                .max(Long::compare);
        Optional<Double> megahertz = kilohertz.stream()
                .flatMap(gauge -> gauge.values().stream())
                .flatMap(List::stream)
                .mapToDouble(clock -> clock / 1e3)
                .average()
                .stream()
                .boxed()
                .findFirst();
        return events.isEmpty() && megahertz.isEmpty() && maxKilohertz.isEmpty()
                ? null
                : new Thermal(
                        events.orElse(null),
                        megahertz.orElse(null),
                        maxKilohertz.map(max -> max / 1e3).orElse(null));
    }
}
