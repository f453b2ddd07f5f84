package dev.bottlenose.sense;

import dev.bottlenose.evidence.Readings.CpuTimes;
import java.util.List;
import java.util.stream.IntStream;

/** How each CPU spent its time, from {@code /proc/stat}. */
final class CpuSensor {
    private final Counter stat;

    CpuSensor(Window window) {
        stat = window.counter("/proc/stat");
    }

    List<CpuTimes> read(List<Integer> cpus) {
        String before = stat.before().orElse("");
        String after = stat.after().orElse("");
        return cpus.stream()
                .flatMap(cpu -> Fields.value(before, "cpu" + cpu)
                        .flatMap(first -> Fields.value(after, "cpu" + cpu).map(last -> times(cpu, first, last)))
                        .stream())
                .toList();
    }

    /** The columns are user, nice, system, idle, iowait, irq, softirq and steal. The kernel lets iowait fall. */
    private static CpuTimes times(int cpu, String before, String after) {
        List<String> first = Fields.words(before);
        List<String> last = Fields.words(after);
        double[] grown = IntStream.range(0, 8)
                .mapToLong(column -> Long.parseLong(last.get(column)) - Long.parseLong(first.get(column)))
                .mapToDouble(ticks -> Math.max(0, ticks) * ProcStat.TICK_SECONDS)
                .toArray();
        return new CpuTimes(cpu, grown[0] + grown[1], grown[2], grown[5] + grown[6], grown[7], grown[4], grown[3]);
    }
}
