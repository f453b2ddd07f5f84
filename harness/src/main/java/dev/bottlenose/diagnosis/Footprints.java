package dev.bottlenose.diagnosis;

import static dev.bottlenose.diagnosis.Words.percent;
import static dev.bottlenose.diagnosis.Words.say;

import dev.bottlenose.evidence.Artifact;
import dev.bottlenose.evidence.Contestant;
import dev.bottlenose.evidence.MemoryUse;
import dev.bottlenose.evidence.Start;
import dev.bottlenose.evidence.Window;
import dev.bottlenose.result.Estimate;
import dev.bottlenose.result.Footprint;
import dev.bottlenose.stats.LogSample;
import dev.bottlenose.stats.Medians;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Each app's starts, memory and size. */
final class Footprints {
    private static final double MEBIBYTE = 1 << 20;
    private static final long NODE_BYTES = 16L << 30;

    private Footprints() {}

    static List<Footprint> of(Measured measured) {
        List<Contestant> byCell = measured.cells().stream().map(Contestant::of).toList();
        return measured.evidence()
                .all(Artifact.class)
                .map(artifact -> of(measured, artifact, byCell.indexOf(artifact.of())))
                .toList();
    }

    private static Footprint of(Measured measured, Artifact artifact, int cell) {
        List<Start> all = measured.evidence()
                .all(Start.class)
                .filter(start -> start.of().equals(artifact.of()))
                .toList();
        List<Start> warm = all.stream().filter(start -> !start.cold()).toList();
        Footprint.Starts warmStarts = starts(warm, null);
        Footprint.Starts coldStarts = starts(all.stream().filter(Start::cold).toList(), warmStarts);
        Facts facts = measured.facts(cell);
        MemoryUse loaded = median(facts.windows().stream()
                .map(Window::memory)
                .filter(Objects::nonNull)
                .toList());
        Long rss = loaded.rss();
        Long limit = artifact.startLimitMillis();
        return new Footprint(
                cell,
                artifact,
                warmStarts,
                coldStarts,
                median(warm.stream().map(Start::idle).toList()),
                loaded,
                rss == null ? null : facts.throughput() * MEBIBYTE / rss,
                rss == null ? null : NODE_BYTES / rss,
                (limit == null || coldStarts == null) ? null : coldStarts.slowestResponse() <= limit);
    }

    private static Footprint.@Nullable Starts starts(List<Start> starts, Footprint.@Nullable Starts warm) {
        if (starts.isEmpty()) {
            return null;
        }
        List<Double> responses = starts.stream().map(Start::firstResponseMillis).toList();
        Estimate response = new LogSample(responses).estimate();
        Double cpu = Medians.of(starts, Start::cpuMillis);
        return new Footprint.Starts(
                starts.size(),
                new LogSample(starts.stream().map(Start::healthyMillis).toList()).estimate(),
                response,
                Collections.max(responses),
                Medians.of(starts, Start::loggedMillis),
                cpu,
                starts.getFirst().cpus(),
                limit(response.value(), cpu, warm));
    }

    /** Time off the CPU is the disk's if warm starts do not have it. */
    private static String limit(double millis, @Nullable Double cpu, Footprint.@Nullable Starts warm) {
        if (cpu == null) {
            return "unknown: its CPU time was not read";
        }
        if (cpu >= Capacities.NEARLY_FULL * millis) {
            return "app: CPU";
        }
        double waiting = millis - cpu;
        double usual = warm == null || warm.cpu() == null
                ? waiting
                : Math.max(0, warm.firstResponse().value() - warm.cpu());
        return usual < waiting / 2
                ? say("machine: reading from disk takes %.0f ms", waiting - usual)
                : say("unknown: it waits %s of the time", percent(waiting / millis));
    }

    private static MemoryUse median(List<MemoryUse> all) {
        Function<Function<MemoryUse, @Nullable Number>, Optional<Long>> of =
                measure -> Optional.ofNullable(Medians.of(all, measure)).map(Math::round);
        return new MemoryUse(
                of.apply(MemoryUse::rss).orElse(null),
                of.apply(MemoryUse::pss).orElse(null),
                of.apply(MemoryUse::cgroup).orElse(null),
                of.apply(MemoryUse::heap).orElse(null));
    }
}
