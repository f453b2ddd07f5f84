package dev.bottlenose.rig;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.bottlenose.evidence.Role;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Placement on machines that the tests do not run on, from recorded sysfs trees. */
class PlacementTest {
    @TempDir
    Path root;

    private void write(String file, String text) throws IOException {
        Files.createDirectories(root.resolve(file).getParent());
        Files.writeString(root.resolve(file), text + "\n");
    }

    private Placement plan(int cpus, String allowed, IntFunction<String> siblings) throws IOException {
        write("proc/self/status", "Cpus_allowed_list:\t" + allowed);
        write("sys/devices/system/cpu/online", "0-" + (cpus - 1));
        for (int cpu = 0; cpu < cpus; cpu++) {
            write("sys/devices/system/cpu/cpu" + cpu + "/topology/thread_siblings_list", siblings.apply(cpu));
        }
        return Placement.plan(Topology.read(root), Map.of());
    }

    @Test
    void noTwoRolesShareAPhysicalCoreOfALargeMachine() throws IOException {
        Placement placement = plan(64, "0-63", cpu -> cpu % 32 + "," + (cpu % 32 + 32));

        assertThat(placement.cpus(Role.APP)).containsExactly(0, 1, 2, 3, 32, 33, 34, 35);
        assertThat(placement.byRole().values().stream()
                        .flatMap(cpus -> cpus.stream().map(cpu -> cpu % 32).distinct()))
                .doesNotHaveDuplicates();
    }

    @Test
    void theAppGetsFastCoresOfAHybridProcessor() throws IOException {
        write("sys/devices/cpu_atom/cpus", "0-7");

        assertThat(plan(10, "0-9", Integer::toString).cpus(Role.APP)).containsExactly(8, 9);
    }

    @Test
    void aRestrictedSetIsNeverLeft() throws IOException {
        Placement placement = plan(16, "5,9", Integer::toString);

        assertThat(placement.byRole())
                .isEqualTo(Map.of(
                        Role.APP,
                        List.of(5),
                        Role.DATABASE,
                        List.of(9),
                        Role.FORWARDER,
                        List.of(9),
                        Role.LOAD,
                        List.of(9)));
        assertThatThrownBy(() -> Placement.plan(Topology.read(root), Map.of(Role.APP, List.of(0))))
                .hasMessageContaining("may use only 5,9");
    }

    @Test
    void everythingSharesASingleCpu() throws IOException {
        assertThat(plan(1, "0", Integer::toString).byRole().values()).hasSize(4).containsOnly(List.of(0));
    }
}
