package dev.bottlenose.sense;

import static org.awaitility.Awaitility.await;

import com.google.common.util.concurrent.Uninterruptibles;
import dev.bottlenose.rig.Child;
import dev.bottlenose.rig.Command;
import dev.bottlenose.rig.Processes;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;

/** A JVM that computes, or makes garbage on one or on short-lived threads, as the latest byte on its input says. */
final class BusyJvm {
    private static volatile int task = 'c';

    @SuppressWarnings("UnusedVariable") // Keeps the work from being optimised away.
    private static volatile Object sink;

    private BusyJvm() {}

    static Child start(Processes processes, List<String> wrapper, String... jvmArgs) throws IOException {
        List<String> args = new ArrayList<>(List.of("-Xmx32m"));
        args.addAll(List.of(jvmArgs));
        Child child = processes.start(Command.java("busy", BusyJvm.class, args, List.of())
                .under(wrapper)
                .withPipes());
        if (child.stdout().read() < 0) {
            throw child.failure("did not start");
        }
        return child;
    }

    static void makeGarbage(Child child) throws IOException {
        child.stdin().write('g');
        child.stdin().flush();
    }

    /** A CPU timer hardly ever fires in a thread that lives for less than its interval. */
    static void makeGarbageOnOneThread(Child child) throws IOException {
        child.stdin().write('l');
        child.stdin().flush();
    }

    static Duration cpuTime(ProcessHandle process) {
        return process.info().totalCpuDuration().orElseThrow();
    }

    static void awaitWork(ProcessHandle process) {
        Duration target = cpuTime(process).plusMillis(500);
        await().atMost(Duration.ofMinutes(1)).until(() -> cpuTime(process).compareTo(target) > 0);
    }

    public static void main(String[] args) throws IOException {
        Thread.ofPlatform().daemon().start(BusyJvm::work);
        System.out.println();
        while (task >= 0) {
            task = System.in.read();
        }
    }

    private static void work() {
        while (task >= 0) {
            if (task == 'c') {
                compute();
            } else if (task == 'l') {
                litter();
            } else {
                Uninterruptibles.joinUninterruptibly(Thread.ofPlatform().start(BusyJvm::litter));
            }
        }
    }

    private static void compute() {
        long state = System.nanoTime();
        for (int i = 0; i < 1_000_000; i++) {
            state = state * 31 + (state >>> 7);
        }
        sink = state;
    }

    private static void litter() {
        for (int i = 0; i < 100_000; i++) {
            sink = new byte[256];
        }
    }
}
