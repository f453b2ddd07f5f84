package dev.bottlenose.rig;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Stream;

/** Control groups of version 2, as transient scopes of the user's systemd. A scope ends with its last process. */
final class SystemdScopes implements Quotas.Groups {
    /** Prints the quota of the group that the process {@code $0} is in. */
    private static final String READ_BACK = "cat \"/sys/fs/cgroup$(sed -n 's/^0:://p' /proc/$0/cgroup)/cpu.max\"";

    /** Starting a scope is a job that systemd carries out after it has answered. */
    private static final int READ_BACK_TRIES = 50;

    private final String manager = Account.isRoot() ? "--system" : "--user";

    /** Found by trying, because systemd ignores a quota without a word when the controller is not delegated. */
    static Optional<Quotas.Groups> find() {
        SystemdScopes scopes = new SystemdScopes();
        boolean works = Stream.of("systemd-run", "systemctl", "busctl")
                        .allMatch(program -> Programs.find(program).isPresent())
                && Programs.run(
                                "systemd-run",
                                scopes.manager,
                                "--scope",
                                "--quiet",
                                "--property=CPUQuota=50%",
                                "sh",
                                "-c",
                                READ_BACK,
                                "self")
                        .text()
                        .startsWith("50000 ");
        return works ? Optional.of(scopes) : Optional.empty();
    }

    @Override
    public Runnable confine(List<ProcessHandle> family, long quotaMicros, long periodMicros, Processes processes) {
        String scope = "bottlenose-" + UUID.randomUUID() + ".scope";
        List<String> call = new ArrayList<>(List.of(
                "busctl",
                manager,
                "call",
                "org.freedesktop.systemd1",
                "/org/freedesktop/systemd1",
                "org.freedesktop.systemd1.Manager",
                "StartTransientUnit",
                "ssa(sv)a(sa(sv))",
                scope,
                "fail",
                "3",
                "CPUQuotaPerSecUSec",
                "t",
                Long.toString(quotaMicros * 1_000_000 / periodMicros),
                "CPUQuotaPeriodUSec",
                "t",
                Long.toString(periodMicros),
                "PIDs",
                "au",
                Integer.toString(family.size())));
        family.forEach(process -> call.add(Long.toString(process.pid())));
        call.add("0");
        Programs.run(Command.of("busctl", call)).orFail("have systemd set a CPU quota");
        awaitQuota(family.getFirst(), periodMicros);
        // This fails only when the scope has ended, and its quota with it.
        return () -> Programs.run("systemctl", manager, "set-property", "--runtime", scope, "CPUQuota=");
    }

    private static void awaitQuota(ProcessHandle root, long periodMicros) {
        for (int tries = 0; tries < READ_BACK_TRIES; tries++) {
            if (Programs.run("sh", "-c", READ_BACK, Long.toString(root.pid()))
                    .text()
                    .matches("\\d+ \\d+")) {
                return;
            }
            LockSupport.parkNanos(periodMicros * 1000);
        }
        throw new RunFailedException(
                "systemd accepted a CPU quota for process " + root.pid() + ", but the kernel does not show it.");
    }
}
