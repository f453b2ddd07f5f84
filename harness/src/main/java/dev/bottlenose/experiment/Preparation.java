package dev.bottlenose.experiment;

import com.google.common.collect.Comparators;
import dev.bottlenose.evidence.Artifact;
import dev.bottlenose.evidence.Conditions;
import dev.bottlenose.evidence.Contestant;
import dev.bottlenose.evidence.Window.Purpose;
import dev.bottlenose.rig.AppImage;
import dev.bottlenose.rig.Containers;
import dev.bottlenose.scenario.App;
import dev.bottlenose.scenario.Build;
import dev.bottlenose.scenario.Engine;
import dev.bottlenose.scenario.Packaging;
import dev.bottlenose.scenario.Schedule;
import dev.bottlenose.scenario.Variables;
import dev.bottlenose.scenario.Workload;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;

/** What happens to an app once, before its first launch: its AOT cache is trained, and its image built. */
final class Preparation {
    /** The cache keeps the compiler's profiles too, so the training has to be real load. */
    private static final Duration TRAINING = Duration.ofSeconds(3);

    /** The JVM writes the cache as it exits. */
    private static final Duration WRITING = Duration.ofMinutes(5);

    private Preparation() {}

    /** Returns the app as it is then started. */
    static App of(Contestant contestant, Bench bench) {
        App app = bench.plan().app(contestant);
        Build build = app.build();
        if (build != null && build.isNative() && Builds.isStale(build)) {
            bench.note(app.name() + " is older than its sources.");
        }
        Double trainingSeconds = null;
        if (app.uses(Variables.AOT_CACHE)) {
            bench.timeline().phase("training the AOT cache of " + app.name());
            double began = bench.timeline().seconds();
            app = trained(app, contestant, bench);
            trainingSeconds = bench.timeline().seconds() - began;
        }
        Long imageBytes = null;
        Packaging packaging = bench.plan().packaging();
        if (packaging.containers() && app.image() == null) {
            bench.timeline().phase("building the image of " + app.name());
            Engine engine = bench.stage().containerEngine();
            AppImage image = AppImage.build(
                    bench.processes(), engine, Containers.newImage(bench.processes(), engine), app, packaging.base());
            app = app.startedAs(image.name(), image.command(), app.files());
            imageBytes = image.bytes();
        }
        Schedule schedule = bench.plan().schedule();
        if (schedule.starts() > 0) {
            bench.journal()
                    .add(new Artifact(
                            contestant,
                            app.files().isEmpty() ? null : AppImage.files(app).bytes(),
                            imageBytes,
                            build == null ? null : Builds.seconds(build),
                            trainingSeconds,
                            schedule.startLimit() == null
                                    ? null
                                    : schedule.startLimit().toMillis()));
        }
        return app;
    }

    private static App trained(App app, Contestant contestant, Bench bench) {
        // The temporary folder is often in memory, where no file can be cold.
        Path cache = bench.processes().newScratchIn(bench.folder()).resolve("app.aot");
        try (Launch launch =
                new Launch(with(app, app.files(), "-XX:AOTCacheOutput=" + cache), contestant, bench, false)) {
            launch.awaitReady();
            for (Workload workload : bench.plan().workloads()) {
                Conditions cell = bench.cells().stream()
                        .filter(one -> Contestant.of(one).equals(contestant)
                                && one.workload().equals(workload.name()))
                        .findFirst()
                        .orElseThrow();
                var _ = bench.meter()
                        .window(
                                launch,
                                Purpose.WARM_FREE,
                                cell.withRoute(bench.stage().route()),
                                0,
                                0,
                                Comparators.min(
                                        TRAINING, bench.plan().schedule().duration()));
            }
            launch.stopInOrder(WRITING);
            if (!Files.exists(cache)) {
                throw launch.failure("wrote no AOT cache, which takes a JDK 25");
            }
        }
        // Without the mode, a JVM that cannot use the cache would start without it.
        return with(
                app,
                Stream.concat(app.files().stream(), Stream.of(cache.toString())).toList(),
                "-XX:AOTCache=" + cache,
                "-XX:AOTMode=on");
    }

    private static App with(App app, List<String> files, String... options) {
        return app.startedAs(
                null,
                app.command().stream()
                        .flatMap(word ->
                                word.equals("${" + Variables.AOT_CACHE + "}") ? Stream.of(options) : Stream.of(word))
                        .toList(),
                files);
    }
}
