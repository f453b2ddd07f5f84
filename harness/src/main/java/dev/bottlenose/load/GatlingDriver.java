package dev.bottlenose.load;

import static java.util.stream.Collectors.joining;

import dev.bottlenose.evidence.Traffic;
import dev.bottlenose.rig.Command;
import dev.bottlenose.rig.Processes;
import dev.bottlenose.rig.UnavailableException;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Gatling as a driver: one warm JVM that runs a simulation, on new connections, for each window. */
public final class GatlingDriver extends PipedDriver {
    /** Named, not linked, so that Gatling's jars stay off the harness's class path. */
    private static final String MAIN = "dev.bottlenose.gatling.GatlingGenerator";

    /** Gatling loads thousands of classes before its first window, and may write a report after one. */
    private static final Duration GRACE = Duration.ofSeconds(45);

    private GatlingDriver(Processes processes, Path home, List<String> tuning, List<String> args) {
        super(processes, command(home, tuning, args), GRACE);
    }

    /** Starts the JVM from {@code home}, the root of a built checkout. */
    public static GatlingDriver start(Processes processes, Path home, int threads) {
        return new GatlingDriver(
                processes,
                home,
                List.of(),
                List.of(Integer.toString(threads), processes.scratch().toString()));
    }

    /** Runs one window in a JVM of its own, and leaves Gatling's report as {@code index.html} in the folder. */
    public static Traffic report(Processes processes, Path home, Load load, Path folder) {
        // A pass of a few seconds is over before the optimising compiler would pay off.
        List<String> tuning = List.of("-XX:TieredStopAtLevel=1");
        List<String> args = List.of("1", folder.toAbsolutePath().toString(), "report");
        try (var driver = new GatlingDriver(processes, home, tuning, args)) {
            return driver.run(load, () -> {}, () -> {});
        }
    }

    private static Command command(Path home, List<String> tuning, List<String> args) {
        List<String> argv = new ArrayList<>();
        argv.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
        argv.addAll(jvmArgs(
                "-XX:+UseSerialGC",
                "-XX:-UsePerfData",
                "-Xms256m",
                "-Xmx1g",
                "--add-opens=java.base/java.lang=ALL-UNNAMED",
                "--enable-native-access=ALL-UNNAMED",
                "--sun-misc-unsafe-memory-access=allow"));
        argv.addAll(tuning);
        argv.addAll(List.of("-cp", classPath(home), MAIN));
        argv.addAll(args);
        return Command.of("gatling", argv);
    }

    private static String classPath(Path home) {
        Path target = home.toAbsolutePath().resolve("gatling/target");
        try {
            return Stream.of(("classes" + File.pathSeparator + Files.readString(target.resolve("classpath.txt")))
                            .split(File.pathSeparator, -1))
                    .map(entry -> target.resolve(entry).toString())
                    .collect(joining(File.pathSeparator));
        } catch (IOException e) {
            throw new UnavailableException(
                    "The gatling module is not built. In " + home + ", run ./mvnw -pl gatling package -DskipTests");
        }
    }
}
