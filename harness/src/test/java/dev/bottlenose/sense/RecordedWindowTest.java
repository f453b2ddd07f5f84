package dev.bottlenose.sense;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.bottlenose.evidence.Readings;
import dev.bottlenose.evidence.Readings.CpuTimes;
import dev.bottlenose.evidence.Readings.HotThread;
import dev.bottlenose.evidence.Readings.Jvm;
import dev.bottlenose.evidence.Readings.Memory;
import dev.bottlenose.evidence.Readings.Stranger;
import dev.bottlenose.evidence.Readings.Tcp;
import dev.bottlenose.evidence.Readings.Thermal;
import dev.bottlenose.evidence.Readings.Throttling;
import dev.bottlenose.evidence.Readings.Usage;
import dev.bottlenose.evidence.Role;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.atomic.AtomicLong;
import org.assertj.core.data.Offset;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RecordedWindowTest {
    private static final Offset<Double> EXACTLY = within(1e-9);

    private final AtomicLong clock = new AtomicLong();
    private final Map<Role, Long> roots = new HashMap<>(Map.of(Role.APP, 100L));
    private RecordedTree tree;
    private RecordedTree.Entry app;

    private interface Change {
        void make() throws IOException;
    }

    @BeforeEach
    void record(@TempDir Path root) {
        tree = new RecordedTree(root, "0-63");
        tree.cpuTimes(64, "0 0 0 0 0 0 0 0 0 0");
        app = tree.process(100, "my (odd) app) S", 1).thread(100, "main", 5, 0).write();
    }

    private Readings twoSeconds(Change within) throws IOException {
        return twoSeconds(() -> {}, within, () -> {});
    }

    private Readings twoSeconds(Change before, Change within, Change after) throws IOException {
        try (Observer observer = new Observer(tree.kernel(), clock::get)) {
            Observation observation = observer.prepare(roots, new Subject(Map.of(), null, null, "fruits"));
            before.make();
            observation.start();
            within.make();
            clock.addAndGet(2_000_000_000L);
            observation.stop();
            after.make();
            return observation.readings();
        }
    }

    @Test
    void givesTheTimesOfOnlyOurCpusAmongSixtyFour() throws IOException {
        app.cpus("1,10,63").write();

        Readings readings = twoSeconds(() -> tree.cpuTimes(64, "90 10 50 25 0 5 20 0 0 0"));

        assertThat(readings.seconds()).isEqualTo(2);
        assertThat(readings.cpus()).extracting(CpuTimes::cpu).containsExactly(1, 10, 63);
        assertThat(readings.cpus().getLast()).isEqualTo(new CpuTimes(63, 1, 0.5, 0.25, 0, 0, 0.25));
    }

    @Test
    void countsThreadsBornBeforeOrWithinTheWindowForTheirTimeInIt() throws IOException {
        Usage usage = twoSeconds(
                        () -> app.thread(101, "pool (a) 1", 400, 10).write(),
                        () -> app.thread(101, "pool (a) 1", 1403, 260)
                                .thread(102, "new", 101, 0)
                                .ticks(110, 0)
                                .write(),
                        () -> app.thread(101, "pool (a) 1", 9000, 260).write())
                .usage()
                .get(Role.APP);

        assertThat(usage.name()).isEqualTo("my (odd) app) S");
        assertThat(usage.cpuSeconds()).isCloseTo(1.104, EXACTLY);
        assertThat(usage.hottest()).isEqualTo(new HotThread("pool (a) 1", 1.003, 0.25));
        assertThat(usage.threads()).isEqualTo(3);
    }

    @Test
    void keepsTheTimeOfThreadsThatCameAndWentUnseen() throws IOException {
        Readings readings =
                twoSeconds(() -> app.thread(100, "main", 105, 0).ticks(150, 0).write());

        assertThat(readings.usage().get(Role.APP).cpuSeconds()).isCloseTo(1.5, EXACTLY);
    }

    @Test
    void chargesAChildThatDiedOnlyForItsTimeInTheWindow() throws IOException {
        tree.process(110, "worker", 100)
                .ticks(5000, 0)
                .thread(110, "worker", 50_000, 0)
                .write();

        Readings readings = twoSeconds(() -> {
            tree.exit(110);
            app.ticks(0, 5030).write();
        });

        assertThat(readings.usage().get(Role.APP).cpuSeconds()).isCloseTo(0.3, EXACTLY);
    }

    @Test
    void separatesNestedRolesAndTheBackendsOfOtherDatabases() throws IOException {
        roots.putAll(Map.of(Role.FORWARDER, 200L, Role.DATABASE, 201L));
        var pasta = tree.process(200, "pasta.avx2", 1).write();
        var postmaster = tree.process(201, "postgres", 200).write();
        var ours = tree.process(202, "postgres", 201).write();
        tree.file("/proc/202/cmdline", "postgres: bench fruits 127.0.0.1(40000) SELECT");
        tree.process(203, "postgres", 201).ticks(9000, 0).write();
        tree.file("/proc/203/cmdline", "postgres: 17/main: bench other [local] idle");

        Readings readings = twoSeconds(() -> {
            pasta.ticks(20, 0).write();
            ours.ticks(70, 0).write();
            tree.exit(203);
            postmaster.ticks(0, 9000).write();
        });

        assertThat(readings.usage().get(Role.FORWARDER).cpuSeconds()).isCloseTo(0.2, EXACTLY);
        assertThat(readings.usage().get(Role.DATABASE).cpuSeconds()).isCloseTo(0.7, EXACTLY);
    }

    @Test
    void findsTheTightestQuotaAboveTheProcessInCgroupV2() throws IOException {
        tree.file("/proc/self/mountinfo", "35 24 0:30 / /sys/fs/cgroup rw shared:9 - cgroup2 cgroup2 rw,nsdelegate")
                .file("/proc/100/cgroup", "0::/user.slice/bench/app:1")
                .file("/sys/fs/cgroup/user.slice/cpu.max", "max 100000")
                .file("/sys/fs/cgroup/user.slice/bench/cpu.max", "50000 100000")
                .file("/sys/fs/cgroup/user.slice/bench/app:1/cpu.max", "20000 10000");

        assertThat(throttlingIn("/sys/fs/cgroup/user.slice/bench")).isEqualTo(new Throttling(0.5, 20, 18));
    }

    @Test
    void findsAQuotaInCgroupV1FromInsideAContainer() throws IOException {
        tree.file("/proc/self/mountinfo", """
                        37 36 0:33 /docker/a1 /sys/fs/cgroup/cpuset rw - cgroup cgroup rw,cpuset
                        38 36 0:34 /docker/a1 /sys/fs/cgroup/cpu,cpuacct rw - cgroup cgroup rw,cpu,cpuacct""")
                .file("/proc/100/cgroup", "3:cpuset:/docker/a1\n2:cpu,cpuacct:/docker/a1/app\n0::/")
                .file("/sys/fs/cgroup/cpu,cpuacct/app/cpu.cfs_quota_us", -1)
                .file("/sys/fs/cgroup/cpu,cpuacct/app/cpu.cfs_period_us", 100000)
                .file("/sys/fs/cgroup/cpu,cpuacct/cpu.cfs_quota_us", 150000)
                .file("/sys/fs/cgroup/cpu,cpuacct/cpu.cfs_period_us", 100000);

        assertThat(throttlingIn("/sys/fs/cgroup/cpu,cpuacct")).isEqualTo(new Throttling(1.5, 20, 18));
    }

    private Throttling throttlingIn(String group) throws IOException {
        tree.file(group + "/cpu.stat", "nr_periods 100\nnr_throttled 2");
        return twoSeconds(() -> tree.file(group + "/cpu.stat", "nr_periods 120\nnr_throttled 20"))
                .usage()
                .get(Role.APP)
                .quota();
    }

    @Test
    void namesAStrangerOnOurCpusButNeitherKernelThreadsNorOneElsewhere() throws IOException {
        var backup = tree.process(300, "backup", 1).write();
        var elsewhere = tree.process(301, "make", 1).cpus("5").write();
        var softirq = tree.process(16, "ksoftirqd/0", 0).flags(0x4208040).write();

        Readings readings = twoSeconds(() -> {
            tree.cpuTimes(64, "200 0 0 0 0 0 0 0 0 0");
            app.ticks(100, 0).write();
            backup.ticks(75, 0).write();
            elsewhere.ticks(200, 0).write();
            softirq.ticks(25, 0).write();
        });

        assertThat(readings.strangers()).containsExactly(new Stranger("backup", 300, 0.75));
    }

    @Test
    void blamesNobodyForWorkDoneOutsideTheWindow() throws IOException {
        var backup = tree.process(300, "backup", 1).write();

        Readings readings = twoSeconds(
                () -> tree.process(RecordedTree.HARNESS, "java", 1).ticks(80, 0).write(),
                () -> {
                    tree.cpuTimes(64, "150 0 0 50 0 0 0 0 0 0");
                    app.ticks(150, 0).write();
                },
                () -> backup.ticks(90, 0).write());

        assertThat(readings.strangers()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"GC Thread#0", "G1 Conc#0", "G1 Refine#0", "ZWorkerYoung#1", "ZDriverMajor"})
    void knowsTheCollectorsAndCompilersOfAJvmUnderAScript(String collector) throws IOException {
        var jvm = tree.process(120, "java", 100).thread(121, "VM Thread", 1, 0).write();

        Readings readings = twoSeconds(() -> jvm.thread(121, "VM Thread", 251, 0)
                .thread(122, collector, 500, 0)
                .thread(123, "C2 CompilerThre", 40, 900)
                .thread(124, "Zipkin sender", 300, 0)
                .write());

        assertThat(readings.jvm()).isEqualTo(new Jvm(null, 0.75, 0.04, 0.9, null));
    }

    @Test
    void readsTcpMemoryAndHeat() throws IOException {
        tree.file("/proc/sys/net/ipv4/ip_local_port_range", "32768\t60999")
                .file("/sys/devices/system/cpu/cpu0/cpufreq/cpuinfo_max_freq", 4_700_000);
        machineCounters(1);

        Readings readings = twoSeconds(() -> machineCounters(3));

        assertThat(readings.tcp()).isEqualTo(new Tcp(2000, 4, 6, 8, null, 300, 28232, 10));
        assertThat(readings.memory()).isEqualTo(new Memory(2, 20, 0.5, 3072));
        assertThat(readings.thermal()).isEqualTo(new Thermal(2L, null, 4700.0));
    }

    private void machineCounters(int n) {
        tree.file(
                        "/proc/100/net/snmp",
                        "Tcp: ActiveOpens OutSegs RetransSegs\nTcp: " + 5 * n + " " + 1000 * n + " " + 2 * n)
                .file("/proc/100/net/netstat", "TcpExt: DelayedACKs ListenOverflows\nTcpExt: " + 4 * n + " " + 3 * n)
                .file("/proc/100/net/sockstat", "sockets: used 9\nTCP: inuse 4 orphan 0 tw " + 100 * n + " alloc 5")
                .file("/proc/vmstat", "zswpin 99\npswpin " + n + "\npswpout " + 10 * n)
                .file("/proc/pressure/memory", "some avg10=0.00 total=" + 250_000 * n + "\nfull avg10=0.00 total=1")
                .file("/proc/meminfo", "MemAvailable:    " + n + " kB")
                .file("/sys/devices/system/cpu/cpu0/thermal_throttle/core_throttle_count", n);
    }

    @Test
    void whatIsMissingIsNullAndARoleThatDiedIsAbsent() throws IOException {
        roots.put(Role.LOAD, 400L);
        tree.process(400, "wrk", 1).write();
        roots.put(Role.FORWARDER, 500L);
        tree.process(500, "no schedstat", 1).write();

        Readings readings = twoSeconds(() -> tree.exit(400));

        assertThat(readings.usage()).containsOnlyKeys(Role.APP, Role.FORWARDER);
        assertThat(readings.usage().get(Role.FORWARDER))
                .extracting("runQueueSeconds", "hottest", "quota")
                .containsOnlyNulls();
        assertThat(readings)
                .extracting("jvm", "pool", "sessions", "tcp", "memory", "thermal")
                .containsOnlyNulls();
    }
}
