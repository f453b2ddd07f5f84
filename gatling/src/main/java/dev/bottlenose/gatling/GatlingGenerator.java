package dev.bottlenose.gatling;

import com.google.common.io.MoreFiles;
import com.google.common.io.RecursiveDeleteOption;
import dev.bottlenose.evidence.Traffic;
import dev.bottlenose.load.Generator;
import dev.bottlenose.load.Load;
import dev.bottlenose.load.Uniques;
import io.gatling.app.RunResult;
import io.gatling.app.RunResultProcessor;
import io.gatling.app.Runner;
import io.gatling.commons.util.DefaultClock;
import io.gatling.core.actor.ActorSystem;
import io.gatling.core.cli.GatlingArgs;
import io.gatling.core.config.GatlingConfiguration;
import io.gatling.core.scenario.SimulationParams;
import io.gatling.core.stats.StatsEngine;
import io.gatling.core.stats.writer.RunMessage;
import io.gatling.netty.util.Transports;
import io.netty.channel.EventLoopGroup;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.CompletableFuture;
import scala.Option;

/**
 * The Gatling driver's process. It calls Gatling's {@link Runner} for each window, because Gatling's own entry point
 * ends the JVM and spends seconds on stopping its threads.
 */
public final class GatlingGenerator implements Generator {
    private final GatlingConfiguration configuration = GatlingConfiguration.load();
    private final Uniques uniques = new Uniques();
    private final EventLoopGroup loops;
    private final Path folder;
    private final boolean report;

    private GatlingGenerator(int threads, Path folder, boolean report) {
        loops = Transports.newEventLoopGroup(true, false, threads, "gatling");
        this.folder = folder;
        this.report = report;
    }

    /** Takes the number of threads, a folder to write in and, if a report is wanted there, a third argument. */
    public static void main(String[] args) {
        Generator.serve(new GatlingGenerator(Integer.parseInt(args[0]), Path.of(args[1]), args.length > 2));
    }

    @Override
    public Traffic run(Load load, Runnable atStart, Runnable atEnd) {
        Pass pass = new Pass(load, uniques);
        CompletableFuture<Void> followed = pass.begun().thenAcceptAsync(stretch -> {
            stretch.follow(atStart, atEnd);
            pass.drain();
        });
        GatlingArgs args = new GatlingArgs(
                Option.apply(WorkloadSimulation.class.getName()),
                Option.apply(load.workload().name() + " on " + load.target()),
                !report,
                Option.empty(),
                Option.apply(folder),
                Option.empty(),
                Option.empty());
        RunResult result = simulate(pass, args);
        followed.join();
        if (report) {
            var _ = new RunResultProcessor(args, configuration).processRunResult(result);
        }
        tidy(folder.resolve(result.runId()));
        return pass.traffic();
    }

    private RunResult simulate(Pass pass, GatlingArgs args) {
        try (ActorSystem actors = new ActorSystem()) {
            Runner runner = new Runner(actors, loops, new DefaultClock(), args, configuration) {
                @Override
                public StatsEngine newStatsEngine(SimulationParams simulation, RunMessage run) {
                    return new CountingStats(super.newStatsEngine(simulation, run), pass);
                }

                @Override
                public void displayVersionWarning() {
                    // Gatling's would ask Maven Central, and note the answer in the user's home.
                }
            };
            return ScopedValue.where(WorkloadSimulation.PASS, pass).call(runner::run);
        }
    }

    /** Gatling writes into a subfolder named after the time. A report moves up from there; the binary log goes. */
    private void tidy(Path written) {
        try {
            Files.deleteIfExists(written.resolve("simulation.log"));
            for (Path file : MoreFiles.listFiles(written)) {
                Path target = folder.resolve(file.getFileName());
                if (Files.exists(target)) {
                    MoreFiles.deleteRecursively(target, RecursiveDeleteOption.ALLOW_INSECURE);
                }
                Files.move(file, target);
            }
            Files.delete(written);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
