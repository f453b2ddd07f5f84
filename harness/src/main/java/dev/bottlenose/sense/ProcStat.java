package dev.bottlenose.sense;

import java.util.Optional;

/** One {@code /proc/PID/stat}, parsed only as far as it is asked. Fields are numbered as in proc_pid_stat(5). */
public record ProcStat(String line) {
    /** USER_HZ is 100 on every architecture that has a JDK. */
    static final double TICK_SECONDS = 0.01;

    private static final long PF_FORKNOEXEC = 0x40;
    private static final long PF_KTHREAD = 0x0020_0000;

    static Optional<ProcStat> of(Optional<String> line) {
        return line.filter(text -> text.contains(") ")).map(ProcStat::new);
    }

    /** A name may itself hold spaces and parentheses. */
    public String name() {
        return line.substring(line.indexOf('(') + 1, line.lastIndexOf(')'));
    }

    long parent() {
        return field(4);
    }

    public boolean isKernelThread() {
        return (field(9) & PF_KTHREAD) != 0;
    }

    /** Whether it still runs the program of the process that forked it. */
    boolean isUnchangedFork() {
        return (field(9) & PF_FORKNOEXEC) != 0;
    }

    long majorFaults() {
        return field(12);
    }

    /** The time of all its threads, dead ones included. */
    long ownTicks() {
        return field(14) + field(15);
    }

    long systemTicks() {
        return field(15);
    }

    /** The whole lives of the children that it has waited for. */
    long reapedTicks() {
        return field(16) + field(17);
    }

    long reapedSystemTicks() {
        return field(17);
    }

    int threads() {
        return (int) field(20);
    }

    private long field(int number) {
        int start = line.lastIndexOf(')') + 2;
        for (int field = 3; field < number; field++) {
            start = line.indexOf(' ', start) + 1;
        }
        return Long.parseLong(line, start, line.indexOf(' ', start), 10);
    }
}
