package dev.bottlenose.doctor;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bottlenose.cli.DoctorCommand;
import dev.bottlenose.doctor.Finding.Fine;
import dev.bottlenose.doctor.Finding.Unknown;
import dev.bottlenose.doctor.Finding.Warning;
import dev.bottlenose.rig.Programs;
import dev.bottlenose.sense.RecordedTree;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import picocli.CommandLine;

class DoctorTest {
    private static final String CPUS = "/sys/devices/system/cpu/";

    private final Set<String> programs = new HashSet<>(Set.of("setsid", "unshare", "ip", "pasta", "nft"));
    private RecordedTree tree;
    private Programs.Output ruleset = rules(3);
    private Runnable meanwhile = () -> {};

    @BeforeEach
    void aTunedServer(@TempDir Path root) {
        tree = new RecordedTree(root, "0-7")
                .file(CPUS + "cpu0/cpufreq/scaling_governor", "performance")
                .file(CPUS + "cpufreq/boost", 0)
                .file("/sys/class/power_supply/hidpp_battery_0/status", "Discharging")
                .file("/sys/class/power_supply/hidpp_battery_0/scope", "Device")
                .file("/proc/meminfo", "MemAvailable: 16000000 kB\nSwapTotal: 8000000 kB\nSwapFree: 7999000 kB")
                .file("/proc/sys/kernel/perf_event_paranoid", 1)
                .file("/proc/sys/kernel/kptr_restrict", 0)
                .file("/proc/self/mountinfo", "35 24 0:30 / /sys/fs/cgroup rw - cgroup2 cgroup2 rw")
                .file("/proc/self/cgroup", "0::/shell")
                .file("/sys/fs/cgroup/shell/cpu.max", "max 100000");
    }

    private static Programs.Output rules(int count) {
        return new Programs.Output(
                0, "# Warning\n{\"nftables\": [{\"table\": {}}" + ", {\"rule\": {}}".repeat(count) + "]}");
    }

    private List<Finding> examine() {
        return Doctor.examine(
                new Host(tree.kernel(), Map.of("HOME", "/home/u"), programs::contains, () -> ruleset, time -> {
                    meanwhile.run();
                    return time;
                }));
    }

    private String onlyWarning() {
        List<Finding> notFine =
                examine().stream().filter(finding -> !(finding instanceof Fine)).toList();
        assertThat(notFine).singleElement().isInstanceOf(Warning.class);
        return notFine.getFirst().toString();
    }

    @Test
    void aTunedServerRaisesNoAlarm() {
        assertThat(examine()).hasOnlyElementsOfType(Fine.class);
    }

    @ParameterizedTest
    @CsvSource({
        "/sys/devices/system/cpu/cpu3/cpufreq/scaling_governor, powersave, --governor performance",
        "/sys/devices/system/cpu/cpufreq/boost, 1, echo 0 | sudo tee",
        "/sys/devices/system/cpu/intel_pstate/no_turbo, 0, echo 1 | sudo tee",
        "/sys/devices/system/cpu/cpu0/topology/thread_siblings_list, 0-1, 0-1 are one core",
        "/sys/devices/system/cpu/online, 0-1, --quota app=0.5",
        "/sys/devices/cpu_atom/cpus, 4-7, taskset -c 0-3",
        "/sys/class/power_supply/BAT0/status, Discharging, Plug it in",
        "/sys/fs/cgroup/shell/cpu.max, 200000 100000, 2.00 cores of the 8 CPUs",
        "/proc/sys/kernel/perf_event_paranoid, 2, perf_event_paranoid=1",
        "/proc/sys/kernel/kptr_restrict, 1, kptr_restrict=0",
        "/proc/meminfo, 'MemAvailable: 1024 kB\nSwapTotal: 0 kB\nSwapFree: 0 kB', 1 MiB are available",
        "/proc/meminfo, 'MemAvailable: 9000000 kB\nSwapTotal: 2097152 kB\nSwapFree: 0 kB', 2048 MiB of swap"
    })
    void eachSettingGivesItsOwnWarning(String file, String value, String expected) {
        tree.file(file, value);

        assertThat(onlyWarning()).contains(expected);
    }

    @Test
    void theUsersPodmanConfigurationOverridesTheSystems() {
        programs.add("podman");
        tree.file("/etc/containers/containers.conf", "[network]\ndefault_rootless_network_cmd = \"pasta\"")
                .file(
                        "/home/u/.config/containers/containers.conf.d/net.conf",
                        "default_rootless_network_cmd=\"slirp4netns\"\n#default_rootless_network_cmd = \"pasta\"");

        assertThat(onlyWarning()).contains("through slirp4netns.", "--network=host");
    }

    @Test
    void warnsOfDockersProxy() {
        programs.addAll(Set.of("docker", "dockerd"));

        assertThat(onlyWarning()).contains("docker-proxy");
    }

    @Test
    void countsTheFirewallsRules() {
        ruleset = rules(973);

        assertThat(onlyWarning()).contains("--firewall-rules 973");
    }

    @Test
    void aFirewallThatMayNotBeListedIsUnknownNotEmpty() {
        ruleset = new Programs.Output(1, "Operation not permitted");
        tree.process(700, "firewalld", 1).write();

        assertThat(examine())
                .filteredOn(Unknown.class::isInstance)
                .singleElement()
                .asString()
                .contains("Only root", "firewalld is running");
    }

    @Test
    void namesWhatRunsInTheBackground() {
        var indexer = tree.process(800, "indexer", 1).ticks(9000, 0).write();
        meanwhile = () -> indexer.ticks(9040, 0).write();

        assertThat(onlyWarning()).contains("indexer (pid 800) 80%");
    }

    @Test
    void namesThePackageOfAMissingTool() {
        programs.remove("pasta");

        assertThat(onlyWarning()).contains("--network pasta", "packages: passt");
    }

    @Test
    void whatTheKernelDoesNotShowIsUnknown(@TempDir Path bare) {
        tree = new RecordedTree(bare, "0-7");

        assertThat(examine())
                .filteredOn(Unknown.class::isInstance)
                .extracting(Finding::topic)
                .containsExactly("governor", "turbo", "quota", "memory", "swap", "profiler");
    }

    @Test
    void theCommandReportsOnThisMachine() {
        StringWriter out = new StringWriter();

        int status = new CommandLine(new DoctorCommand())
                .setOut(new PrintWriter(out))
                .execute();

        assertThat(status).isZero();
        assertThat(out.toString()).contains("firewall", "Physical cores to use", "background load");
    }
}
