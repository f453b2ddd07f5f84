package dev.bottlenose.experiment;

import com.google.common.util.concurrent.Uninterruptibles;
import dev.bottlenose.evidence.Contestant;
import dev.bottlenose.evidence.Start;
import dev.bottlenose.load.Sample;
import dev.bottlenose.rig.AppImage;
import dev.bottlenose.rig.PageCache;
import dev.bottlenose.scenario.App;
import dev.bottlenose.scenario.CpuList;
import dev.bottlenose.scenario.Flow;
import dev.bottlenose.sense.Kernel;
import dev.bottlenose.sense.ProcessMemory;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Times starts of each app, one at a time and pinned from the first instruction, with its files in memory and without. */
final class Starts {
    private static final Duration POLL = Duration.ofMillis(1);

    /** For the log to be written, and for what an app does just after its start. */
    private static final Duration SETTLING = Duration.ofMillis(500);

    /** As Quarkus, Spring Boot and Micronaut word it. */
    private static final Pattern LOGGED =
            Pattern.compile("(?i)\\b(?:started|startup completed)(?: \\w+)? in (\\d{1,6}(?:\\.\\d{1,9})?) ?(ms|s)");

    private final Bench bench;

    Starts(Bench bench) {
        this.bench = bench;
    }

    void measure() {
        List<Contestant> contestants = new ArrayList<>(bench.contestants());
        Random order = new Random(bench.plan().schedule().seed());
        int rounds = bench.plan().schedule().starts();
        for (int round = 1; round <= rounds; round++) {
            Collections.shuffle(contestants, order);
            for (Contestant contestant : contestants) {
                bench.timeline().phase("timing start " + round + " of " + rounds + " of " + contestant.app());
                if (round == 1) {
                    // This one reads the files in, and warms the harness's own client.
                    start(contestant, false, _ -> {}).close();
                }
                warmThenCold(contestant);
            }
        }
    }

    private void warmThenCold(Contestant contestant) {
        boolean evicted;
        try (PageCache files = start(contestant, false, bench.journal()::add)) {
            evicted = files.evict();
        }
        if (evicted) {
            start(contestant, true, start -> {
                        if (start.cold()) {
                            bench.journal().add(start);
                        } else {
                            noColdStart(contestant);
                        }
                    })
                    .close();
        } else {
            noColdStart(contestant);
        }
    }

    private void noColdStart(Contestant contestant) {
        bench.note(
                bench.app(contestant).files().isEmpty()
                        ? contestant.app() + " names no \"files\", so its size and cold start are unknown."
                        : "A cold start of " + contestant.app()
                                + " is unknown, because its files stayed in memory: they lie on a tmpfs, belong to another user, or are in use.");
    }

    /** Returns the app's files, as that process saw them. */
    private PageCache start(Contestant contestant, boolean evicted, Consumer<Start> result) {
        App app = bench.app(contestant);
        Flow first = new Flow(
                1,
                List.of(bench.plan()
                        .workloads()
                        .getFirst()
                        .flows()
                        .getFirst()
                        .steps()
                        .getFirst()));
        try (Launch launch = new Launch(app, contestant, bench, true)) {
            launch.awaitHealthy(POLL);
            double healthy = launch.millisSinceSpawn();
            Sample answer = Sample.of(launch.origin(), first, "0").getFirst();
            double answered = launch.millisSinceSpawn();
            if (!answer.request().accepts(answer.status())) {
                throw launch.failure("answered its first request with " + answer.status());
            }
            launch.checkLimits();
            ProcessHandle process = launch.own().orElseThrow();
            // A container's process is found only some time after its response.
            Double cpu = app.image() != null
                    ? null
                    : process.info()
                            .totalCpuDuration()
                            .map(time -> (double) time.toMillis())
                            .orElse(null);
            Uninterruptibles.sleepUninterruptibly(SETTLING);
            Kernel kernel = Kernel.live();
            result.accept(new Start(
                    contestant,
                    evicted && ProcessMemory.of(process).hasReadFromDisk(),
                    healthy,
                    answered,
                    logged(launch.logTail()),
                    cpu,
                    kernel.value("/proc/" + process.pid() + "/status", "Cpus_allowed_list")
                            .map(cpus -> CpuList.parse(cpus).size())
                            .orElse(null),
                    launch.memory()));
            Map<Path, Path> files = AppImage.files(app).sources();
            return new PageCache(
                    app.image() == null
                            ? files.values()
                            : files.keySet().stream()
                                    .map(file -> Path.of("/proc/" + process.pid() + "/root" + file))
                                    .toList());
        }
    }

    private static @Nullable Double logged(String log) {
        return LOGGED.matcher(log)
                .results()
                .findFirst()
                .map(time -> Double.parseDouble(time.group(1)) * (time.group(2).equalsIgnoreCase("ms") ? 1 : 1000))
                .orElse(null);
    }
}
