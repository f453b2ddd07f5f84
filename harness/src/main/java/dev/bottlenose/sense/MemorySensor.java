package dev.bottlenose.sense;

import dev.bottlenose.evidence.Readings.Memory;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The machine's swapping, memory pressure and free memory. */
final class MemorySensor {
    private static final Pattern STALL_MICROS = Pattern.compile("some .*total=(\\d+)");

    private final Counter vmstat;
    private final Counter pressure;
    private final Counter meminfo;

    MemorySensor(Window window) {
        vmstat = window.counter("/proc/vmstat");
        pressure = window.counter("/proc/pressure/memory");
        meminfo = window.counter("/proc/meminfo");
    }

    @Nullable
    Memory read() {
        Optional<Long> in = vmstat.growth("pswpin");
        Optional<Long> out = vmstat.growth("pswpout");
        Optional<Long> availableKib = meminfo.after().flatMap(text -> Fields.number(text, "MemAvailable"));
        if (in.isEmpty() || out.isEmpty() || availableKib.isEmpty()) {
            return null;
        }
        Optional<Long> stallMicros = pressure.growth(
                text -> STALL_MICROS.matcher(text).results().findFirst().map(some -> Long.valueOf(some.group(1))));
        return new Memory(
                in.get(), out.get(), stallMicros.map(micros -> micros / 1e6).orElse(null), availableKib.get() * 1024);
    }
}
