package dev.bottlenose.rig;

import static java.lang.foreign.ValueLayout.ADDRESS;
import static java.lang.foreign.ValueLayout.JAVA_INT;
import static java.lang.foreign.ValueLayout.JAVA_LONG;

import dev.bottlenose.scenario.CpuList;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.Supplier;

/** Pins running processes to CPUs. */
public final class Affinity {
    private static final Libc SET = Libc.function("sched_setaffinity", JAVA_INT, JAVA_INT, JAVA_LONG, ADDRESS);
    private static final Libc GET = Libc.function("sched_getaffinity", JAVA_INT, JAVA_INT, JAVA_LONG, ADDRESS);

    /** A thread born during a pass may inherit the old CPUs. One born after it cannot, so few passes are needed. */
    private static final int PASSES = 10;

    private Affinity() {}

    /** Pins every thread of a process and of its descendants, and returns only when all have been read back. */
    public static void pin(ProcessHandle root, List<Integer> cpus) {
        try (Arena arena = Arena.ofConfined()) {
            MemorySegment wanted = mask(arena, cpus);
            MemorySegment actual = mask(arena, List.of());
            for (int pass = 0; pass < PASSES; pass++) {
                if (!root.isAlive()) {
                    throw new RunFailedException("Could not pin process " + root.pid() + ": it has ended.");
                }
                // A thread whose CPUs cannot be read has ended.
                List<Integer> astray = ProcessTree.of(root).stream()
                        .flatMap(ProcessTree::threadIds)
                        .filter(thread -> call(GET, thread, actual) && actual.mismatch(wanted) >= 0)
                        .toList();
                if (astray.isEmpty()) {
                    return;
                }
                astray.forEach(thread -> call(SET, thread, wanted));
            }
            call(GET, (int) root.pid(), actual);
            List<Integer> found =
                    BitSet.valueOf(actual.toArray(JAVA_LONG)).stream().boxed().toList();
            throw new RunFailedException("Could not pin all threads of process " + root.pid() + " to CPUs "
                    + CpuList.format(cpus) + "; it is on " + CpuList.format(found)
                    + ". It belongs to another user, sets its own affinity, or is held by a cpuset.");
        }
    }

    /** Works with the calling thread on these CPUs. A process that it starts is on them from its first instruction. */
    public static <T> T on(List<Integer> cpus, Supplier<T> work) {
        try (Arena arena = Arena.ofConfined()) {
            MemorySegment before = mask(arena, List.of());
            if (!call(GET, 0, before) || !call(SET, 0, mask(arena, cpus))) {
                throw new RunFailedException("Could not move to CPUs " + CpuList.format(cpus) + ".");
            }
            try {
                return work.get();
            } finally {
                call(SET, 0, before);
            }
        }
    }

    private static MemorySegment mask(Arena arena, List<Integer> cpus) {
        return arena.allocateFrom(
                JAVA_LONG, Arrays.copyOf(CpuList.bits(cpus).toLongArray(), CpuList.MAX_CPUS / Long.SIZE));
    }

    private static boolean call(Libc function, int thread, MemorySegment mask) {
        return function.call(thread, mask.byteSize(), mask) == 0;
    }
}
