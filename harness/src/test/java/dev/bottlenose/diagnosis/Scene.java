package dev.bottlenose.diagnosis;

import dev.bottlenose.evidence.Conditions;
import dev.bottlenose.evidence.Entry;
import dev.bottlenose.evidence.Evidence;
import dev.bottlenose.evidence.Exported;
import dev.bottlenose.evidence.Latencies;
import dev.bottlenose.evidence.Machine;
import dev.bottlenose.evidence.PathUse;
import dev.bottlenose.evidence.Readings;
import dev.bottlenose.evidence.Role;
import dev.bottlenose.evidence.Route;
import dev.bottlenose.evidence.Sql;
import dev.bottlenose.evidence.Telemetry;
import dev.bottlenose.evidence.Traffic;
import dev.bottlenose.evidence.Window;
import dev.bottlenose.evidence.Window.Purpose;
import dev.bottlenose.result.Result;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.HdrHistogram.Histogram;
import org.jspecify.annotations.Nullable;

/** Evidence for one cell, put together by hand. Whatever a test does not set was not read. */
final class Scene {
    private static final Machine MACHINE = new Machine(null, List.of(0, 1), 2, null, "test", null, null);

    private Conditions conditions;
    private @Nullable Sql sql;
    private @Nullable PathUse path;
    private @Nullable Exported exported;
    private final List<Double> throughputs;
    private final List<Readings.CpuTimes> cpus = new ArrayList<>();
    private final Map<Role, Readings.Usage> usage = new EnumMap<>(Role.class);
    private Readings.@Nullable Memory memory;
    private Readings.@Nullable Thermal thermal;
    private Readings.@Nullable Tcp tcp;
    private long connectionsOpened;

    /** @param throughputs of one-second windows, each in a launch of its own */
    Scene(String app, Route route, Double... throughputs) {
        this.conditions = new Conditions(app, "fruits", route, 100, null, null, Map.of(), Telemetry.OFF);
        this.throughputs = List.of(throughputs);
    }

    Scene cpu(int cpu, double user, double system, double softirq) {
        cpus.add(new Readings.CpuTimes(cpu, user, system, softirq, 0, 0, 1 - user - system - softirq));
        return this;
    }

    Scene uses(Role role, double cores, Integer... allowed) {
        return uses(role, cores, null, allowed);
    }

    Scene usesOneThread(Role role, double cores, Integer... allowed) {
        return uses(role, cores, new Readings.HotThread("main", cores, 0), allowed);
    }

    Scene sharesOneThread(Role role, double running, double queued, Integer... allowed) {
        return uses(role, running, new Readings.HotThread("main", running, queued), allowed);
    }

    private Scene uses(Role role, double cores, Readings.@Nullable HotThread hottest, Integer... allowed) {
        usage.put(
                role,
                new Readings.Usage(
                        role.toString(),
                        1,
                        List.of(allowed),
                        cores,
                        null,
                        null,
                        1,
                        hottest,
                        null,
                        memory == null ? null : memory.pagesSwappedIn()));
        return this;
    }

    /** Set this before the roles, whose page faults follow from it. */
    Scene swapping(long pages, double stalled) {
        memory = new Readings.Memory(pages, pages, stalled, 0);
        return this;
    }

    Scene listing(Sql.Listing listing) {
        sql = new Sql(0, 0, 0, Map.of(listing.table(), listing.rowsAdded()), List.of(listing));
        return this;
    }

    Scene crossing(PathUse use) {
        path = use;
        return this;
    }

    Scene tracing(long spans) {
        conditions = conditions.withTelemetry(Telemetry.TRACING);
        exported = new Exported(spans, List.of());
        return this;
    }

    Scene throttledForHeat(long events) {
        thermal = new Readings.Thermal(events, null, null);
        return this;
    }

    Scene opening(long connections, long timeWait) {
        connectionsOpened = connections;
        tcp = new Readings.Tcp(0, 0, 0, 0, null, timeWait, 28_232, connections);
        return this;
    }

    List<Window> windows(Purpose purpose, boolean oneLaunch) {
        Readings readings = new Readings(1, cpus, usage, null, null, null, null, tcp, memory, thermal, null);
        return IntStream.range(0, throughputs.size())
                .mapToObj(i -> {
                    long served = Math.round(throughputs.get(i));
                    Traffic traffic = new Traffic(
                            1,
                            served,
                            Map.of(),
                            null,
                            served,
                            connectionsOpened,
                            0,
                            Collections.nCopies(10, served / 10),
                            Latencies.of(new Histogram(3)),
                            null);
                    return new Window(
                            purpose,
                            conditions,
                            oneLaunch ? 1 : i + 1,
                            i,
                            i,
                            traffic,
                            readings,
                            Set.of(),
                            sql,
                            null,
                            path,
                            null,
                            exported);
                })
                .toList();
    }

    Result analyse(Entry... more) {
        return analyse(List.of(this), more);
    }

    static Result analyse(List<Scene> scenes, Entry... more) {
        List<Entry> entries = new ArrayList<>(List.of(
                new Entry.Header(Result.FORMAT, "test", "2027-01-01T00:00:00Z", "test", Map.of(), MACHINE, true),
                new Entry.Setup(scenes.stream().map(scene -> scene.conditions).toList(), null, Map.of())));
        scenes.forEach(scene -> entries.addAll(scene.windows(Purpose.MEASURE, false)));
        entries.addAll(List.of(more));
        entries.add(new Entry.End(1, null));
        return Analysis.of(new Evidence(entries));
    }
}
