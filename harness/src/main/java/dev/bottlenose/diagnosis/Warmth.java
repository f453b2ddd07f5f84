package dev.bottlenose.diagnosis;

import static dev.bottlenose.diagnosis.Words.percent;
import static dev.bottlenose.diagnosis.Words.say;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.groupingBy;

import dev.bottlenose.evidence.Conditions;
import dev.bottlenose.evidence.Contestant;
import dev.bottlenose.evidence.Entry;
import dev.bottlenose.evidence.Readings;
import dev.bottlenose.evidence.Role;
import dev.bottlenose.evidence.Window;
import dev.bottlenose.result.WarmUp;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Judges whether an app is warm: the warm-up asks as it goes, and the analysis asks again of the measured windows. */
public final class Warmth {
    /**
     * Cores that the compiler runs or queues for. Among a hundred request threads it gets a few percent of a core, so
     * its CPU time alone looks quiet, and one straggler keeps it runnable for a second. With a backlog it never rests.
     */
    private static final double BACKLOG = 0.9;

    /** Cores that a compiler with nothing left but stragglers runs or queues for. */
    private static final double QUIET = 0.3;

    /** Within this share of its measured throughput, an app has reached its peak. */
    private static final double NEAR_PEAK = 0.95;

    /** A rise of less than this from one stretch of windows to the next is noise. */
    private static final double FLAT = 1.05;

    private Warmth() {}

    /** The cores that the JIT compiler ran or queued for; null for an app with none that we can see. */
    public static @Nullable Double compilerDemand(List<Window> windows) {
        return windows.isEmpty()
                ? null
                : facts(windows).rate(Readings::jvm, jvm -> jvm.jitCpuSeconds() + jvm.jitRunQueueSeconds());
    }

    /** Whether the app has a compiler that we can see, and it had next to nothing to do. */
    public static boolean isCompiled(List<Window> windows) {
        Double demand = compilerDemand(windows);
        return demand != null && demand < QUIET;
    }

    public static boolean hasBacklog(List<Window> windows) {
        Double demand = compilerDemand(windows);
        return demand != null && demand >= BACKLOG;
    }

    /** Whether the later half of these windows, all of one cell, is no faster than the earlier half. What the load driver and the database both gained is the machine's doing. */
    public static boolean isFlat(List<Window> windows) {
        Facts earlier = facts(windows.subList(0, windows.size() / 2));
        Facts later = facts(windows.subList(windows.size() / 2, windows.size()));
        double machine = Stream.of(Role.LOAD, Role.DATABASE)
                .mapToDouble(role -> requireNonNullElse(earlier.cpuMicrosPerRequest(role), Double.NaN)
                        / requireNonNullElse(later.cpuMicrosPerRequest(role), Double.NaN))
                .filter(Double::isFinite)
                .min()
                .orElse(1);
        return later.throughput() <= FLAT * Math.max(1, machine) * earlier.throughput();
    }

    private static Facts facts(List<Window> windows) {
        return new Facts(windows.getFirst().conditions(), windows);
    }

    static Optional<String> doubt(Measured measured, int cell) {
        Facts facts = measured.facts(cell);
        String remedy = " Leave out --warmup to warm until warm, or give a longer one.";
        return measured.evidence()
                .all(Entry.Warmed.class)
                .filter(warmed -> !warmed.settled() && warmed.contestant().equals(Contestant.of(facts.conditions())))
                .findFirst()
                .map(warmed -> say(
                        "Launch %d never settled: it was still compiling or speeding up when the warm-up ran out. Try a long --warmup.",
                        warmed.launch()))
                .or(() -> backlog(facts).map(detail -> detail + remedy))
                .or(() -> Drift.rise(measured, cell)
                        .map(change -> say("Throughput still rose by %s while it was measured.", percent(change - 1))
                                + remedy));
    }

    static Optional<String> backlog(Facts facts) {
        return Optional.ofNullable(compilerDemand(facts.windows()))
                .filter(cores -> cores >= BACKLOG)
                .map(cores -> say(
                        "The JIT compiler was running or waiting for a CPU %s of the measured time.",
                        percent(Math.min(1, cores))));
    }

    /** The warm-up of each launch of each app. */
    static List<WarmUp> curves(Measured measured) {
        record Launch(Contestant of, int number) {}
        Map<Launch, List<Window>> byLaunch = measured.evidence()
                .all(Window.class)
                .filter(window ->
                        window.purpose() == Window.Purpose.WARM_FREE || window.purpose() == Window.Purpose.WARM_PINNED)
                .collect(groupingBy(
                        window -> new Launch(Contestant.of(window.conditions()), window.launch()),
                        LinkedHashMap::new,
                        Collectors.toList()));
        Set<Contestant> doubted = IntStream.range(0, measured.cells().size())
                .filter(cell -> !measured.facts(cell).throughputByLaunch().isEmpty()
                        && doubt(measured, cell).isPresent())
                .mapToObj(measured.cells()::get)
                .map(Contestant::of)
                .collect(Collectors.toSet());
        List<WarmUp> warmUps = new ArrayList<>();
        byLaunch.forEach((launch, windows) -> {
            double seconds = 0;
            Double toPeak = null;
            List<WarmUp.Point> curve = new ArrayList<>();
            for (Window window : windows) {
                seconds += window.traffic().seconds();
                boolean pinned = window.purpose() == Window.Purpose.WARM_PINNED;
                Conditions conditions = window.conditions();
                curve.add(new WarmUp.Point(
                        seconds,
                        conditions.workload(),
                        conditions.connections(),
                        pinned,
                        window.traffic().throughput(),
                        facts(List.of(window)).rate(Readings::jvm, Readings.Jvm::jitCpuSeconds)));
                if (toPeak == null && pinned && isAtPeak(measured, window)) {
                    toPeak = seconds;
                }
            }
            boolean settled = !doubted.contains(launch.of());
            warmUps.add(new WarmUp(launch.of().app(), launch.number(), settled, seconds, toPeak, curve));
        });
        return warmUps;
    }

    private static boolean isAtPeak(Measured measured, Window window) {
        int cell = measured.cells().indexOf(window.conditions());
        Double peak =
                cell < 0 ? null : measured.facts(cell).throughputByLaunch().get(window.launch());
        return peak != null && window.traffic().throughput() >= NEAR_PEAK * peak;
    }
}
