package dev.bottlenose.microbench.jmh;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.BitSet;
import java.util.List;
import java.util.OptionalInt;

/** Where the two threads of a bare handoff run. */
public enum Cores {
    ONE,
    TWO,
    /** Wherever the scheduler puts them: all that a system other than Linux offers. */
    ANY;

    /** The placements that this machine can really provide. */
    public static List<Cores> available() {
        if (!Linux.PRESENT) {
            return List.of(ANY);
        }
        return secondCore(Linux.cpusOfThisThread()).isPresent() ? List.of(ONE, TWO) : List.of(ONE);
    }

    void pinGiver() {
        if (pins()) {
            Linux.pinThisThread(Linux.cpusOfThisThread().nextSetBit(0));
        }
    }

    /** The waiter must have been started before the giver was pinned, or it inherits the giver's one CPU. */
    void pinWaiter() {
        if (this == TWO && pins()) {
            Linux.pinThisThread(secondCore(Linux.cpusOfThisThread())
                    .orElseThrow(() -> new IllegalArgumentException("cores=TWO needs two physical cores")));
        } else {
            pinGiver();
        }
    }

    boolean pins() {
        return this != ANY && Linux.PRESENT;
    }

    /** An SMT sibling shares the first CPU's caches, so it would not show what crossing cores costs. */
    private static OptionalInt secondCore(BitSet allowed) {
        String first = siblings(allowed.nextSetBit(0));
        return allowed.stream().filter(cpu -> !siblings(cpu).equals(first)).findFirst();
    }

    private static String siblings(int cpu) {
        try {
            return Files.readString(Path.of("/sys/devices/system/cpu/cpu" + cpu + "/topology/thread_siblings_list"));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
