package dev.bottlenose.sense;

import dev.bottlenose.evidence.Readings.HotThread;
import dev.bottlenose.evidence.Readings.Jvm;
import dev.bottlenose.evidence.Role;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The collector and the compilers of the app's JVM, seen from outside. */
final class JvmSensor {
    /** Every HotSpot JVM has this thread, and the serial collector does all its work there. */
    static final String VM_THREAD = "VM Thread";

    /** The kernel cuts names to 15 characters. */
    private static final Pattern COLLECTOR = Pattern.compile(VM_THREAD
            + "|GC Thread#|ParGC Thread|G1 |Shenandoah|[ZX](Worker|Driver|Director|Stat|Uncommitter|Unmapper)");

    static final Pattern COMPILER = Pattern.compile("C[12] CompilerThre|JVMCI");
    /** Concurrent collectors count only their pauses here. On Linux the unit is the nanosecond. */
    private static final Pattern PAUSE_NANOS = Pattern.compile("sun\\.gc\\.collector\\.\\d+\\.time");

    private static final Pattern COMPILATIONS = Pattern.compile("sun\\.ci\\.totalCompiles");

    private final Cast cast;
    private final Map<Long, Counter> perfData = new HashMap<>();

    JvmSensor(Window window, Cast cast) {
        this.cast = cast;
        jvms().forEach(jvm ->
                PerfData.fileOf(window.kernel(), jvm).ifPresent(file -> perfData.put(jvm.pid(), window.counter(file))));
    }

    private Stream<WatchedProcess> jvms() {
        return cast.of(Role.APP).stream().filter(process -> process.hasThread(VM_THREAD));
    }

    /** Of several JVMs, as when Maven starts the app, the busiest is the app. */
    @Nullable
    Jvm read() {
        Ledger ledger = cast.ledger();
        return jvms().filter(jvm -> !jvm.threadTimes().isEmpty())
                .max(Comparator.comparingDouble(jvm -> jvm.cpuSeconds(ledger)))
                .map(jvm -> new Jvm(
                        growth(jvm, PAUSE_NANOS).map(nanos -> nanos / 1e9).orElse(null),
                        sum(jvm, COLLECTOR, HotThread::cpuSeconds),
                        sum(jvm, COMPILER, HotThread::cpuSeconds),
                        sum(jvm, COMPILER, HotThread::runQueueSeconds),
                        growth(jvm, COMPILATIONS).orElse(null)))
                .orElse(null);
    }

    private Optional<Long> growth(WatchedProcess jvm, Pattern counters) {
        return Optional.ofNullable(perfData.get(jvm.pid()))
                .flatMap(file -> file.binaryGrowth(bytes -> PerfData.sum(bytes, counters)));
    }

    private static double sum(WatchedProcess jvm, Pattern names, ToDoubleFunction<HotThread> time) {
        return jvm.threadTimes().stream()
                .filter(thread -> names.matcher(thread.name()).lookingAt())
                .mapToDouble(time)
                .sum();
    }
}
