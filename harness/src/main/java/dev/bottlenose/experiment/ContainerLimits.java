package dev.bottlenose.experiment;

import dev.bottlenose.rig.UnavailableException;
import dev.bottlenose.scenario.Packaging;
import dev.bottlenose.sense.Cgroups;
import dev.bottlenose.sense.Kernel;
import dev.bottlenose.sense.ProcessMemory;
import java.util.List;
import java.util.Optional;

/** Reads a container's limits back. Rootless podman passes over one that it cannot set, with no more than a warning. */
final class ContainerLimits {
    private ContainerLimits() {}

    static void check(String app, ProcessHandle first, Packaging wanted) {
        Double cpus = wanted.cpus();
        Long bytes = wanted.memoryBytes();
        if ((cpus != null && !hasQuota(first, cpus))
                || (bytes != null && !ProcessMemory.of(first).limit().equals(Optional.of(bytes)))) {
            throw new UnavailableException("The kernel does not show --limits on the container of " + app
                    + ". Rootless podman needs cgroup v2, with the cpu and memory controllers delegated to this user.");
        }
    }

    private static boolean hasQuota(ProcessHandle process, double cores) {
        return new Cgroups(Kernel.live())
                .tightest(List.of(process.pid()))
                .filter(quota -> Math.abs(quota.cores() - cores) < 0.01)
                .isPresent();
    }
}
