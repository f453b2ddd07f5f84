package dev.bottlenose.microbench.jmh;

import static java.lang.foreign.ValueLayout.ADDRESS;
import static java.lang.foreign.ValueLayout.JAVA_BYTE;
import static java.lang.foreign.ValueLayout.JAVA_INT;
import static java.lang.foreign.ValueLayout.JAVA_LONG;

import java.lang.foreign.Arena;
import java.lang.foreign.FunctionDescriptor;
import java.lang.foreign.Linker;
import java.lang.foreign.MemorySegment;
import java.lang.invoke.MethodHandle;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/** The system calls that the benchmarks need and Java lacks. */
public final class Linux {
    public static final boolean PRESENT = System.getProperty("os.name").equals("Linux");

    /** Room for 8,192 CPUs, the most that a kernel can be built for. */
    private static final long CPU_SET_BYTES = 1024;

    private static final int RUSAGE_SELF = 0;
    private static final int RUSAGE_LONGS = 18;
    private static final int THIS_THREAD = 0;

    /** What the whole process has used. The sum of the two times is exact; the kernel splits it by sampling. */
    record Usage(long userMicros, long systemMicros, long voluntarySwitches, long involuntarySwitches) {}

    private Linux() {}

    /** Null on other systems. Unlike procfs, this call counts in microseconds and includes threads that have ended. */
    static @Nullable Usage usage() {
        if (!PRESENT) {
            return null;
        }
        try (Arena arena = Arena.ofConfined()) {
            MemorySegment struct = arena.allocate(JAVA_LONG, RUSAGE_LONGS);
            call("getrusage", FunctionDescriptor.of(JAVA_INT, JAVA_INT, ADDRESS), RUSAGE_SELF, struct);
            long[] fields = struct.toArray(JAVA_LONG);
            return new Usage(
                    fields[0] * 1_000_000 + fields[1], fields[2] * 1_000_000 + fields[3], fields[16], fields[17]);
        }
    }

    static BitSet cpusOfThisThread() {
        try (Arena arena = Arena.ofConfined()) {
            MemorySegment set = arena.allocate(CPU_SET_BYTES);
            affinity("sched_getaffinity", set);
            return BitSet.valueOf(set.toArray(JAVA_BYTE));
        }
    }

    static void pinThisThread(int cpu) {
        try (Arena arena = Arena.ofConfined()) {
            MemorySegment set = arena.allocate(CPU_SET_BYTES);
            set.set(JAVA_BYTE, cpu / Byte.SIZE, (byte) (1 << (cpu % Byte.SIZE)));
            affinity("sched_setaffinity", set);
        }
    }

    private static void affinity(String name, MemorySegment set) {
        call(name, FunctionDescriptor.of(JAVA_INT, JAVA_INT, JAVA_LONG, ADDRESS), THIS_THREAD, set.byteSize(), set);
    }

    @SuppressWarnings("restricted")
    private static void call(String name, FunctionDescriptor signature, Object... arguments) {
        Linker linker = Linker.nativeLinker();
        MethodHandle function = linker.downcallHandle(linker.defaultLookup().findOrThrow(name), signature);
        int status;
        try {
            status = (int) function.invokeWithArguments(arguments);
        } catch (Throwable e) {
            throw new IllegalStateException("cannot call " + name, e);
        }
        if (status != 0) {
            throw new IllegalStateException("the kernel refused " + name);
        }
    }
}
