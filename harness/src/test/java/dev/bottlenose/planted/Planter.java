package dev.bottlenose.planted;

import com.google.common.io.Resources;
import dev.bottlenose.cli.Main;
import dev.bottlenose.evidence.Json;
import dev.bottlenose.junit.Lab;
import dev.bottlenose.rig.Affinity;
import dev.bottlenose.rig.Child;
import dev.bottlenose.rig.Command;
import dev.bottlenose.rig.PrivateNetwork;
import dev.bottlenose.rig.Processes;
import dev.bottlenose.rig.Programs;
import dev.bottlenose.rig.Topology;
import dev.bottlenose.rig.UnavailableException;
import dev.bottlenose.scenario.Option;
import dev.bottlenose.scenario.Scenario;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Writes a case as an ordinary scenario file and runs it. It uses two cores of any machine, so cases mean the same on all. */
final class Planter {
    /** The run's own folder, inside the case's. */
    static final String RUN = "run";

    private static final Map<Option, String> USUAL = Map.of(
            Option.LAUNCHES, "1",
            Option.WARMUP, "1s",
            Option.DURATION, "1500ms",
            Option.CONNECTIONS, "16",
            Option.ENGINE, "embedded",
            Option.CPUS_APP, "A",
            Option.CPUS_DB, "B",
            Option.CPUS_FORWARDER, "B",
            Option.CPUS_LOAD, "B");

    private static final int HOGS = 3;
    private static final String NARROW_PORTS =
            "echo 40000 40399 > /proc/sys/net/ipv4/ip_local_port_range && exec \"$@\"";
    private static final Duration PATIENCE = Duration.ofMinutes(2);

    private final Lab lab;
    private final int cpuA;
    private final int cpuB;

    Planter(Lab lab) {
        this.lab = lab;
        List<Topology.Core> cores = Topology.read().cores();
        if (cores.size() < 2) {
            throw new UnavailableException("The planted faults need two physical cores.");
        }
        cpuA = cores.get(0).cpus().getFirst();
        cpuB = cores.get(1).cpus().getFirst();
    }

    /** @throws UnavailableException if this machine cannot create the case */
    void run(Case planted, Path folder) throws IOException {
        if (!planted.apps().stream().allMatch(App::onJvm)
                && Programs.find("python3").isEmpty()) {
            throw new UnavailableException("python3 is not installed.");
        }
        Path file = write(planted, folder);
        switch (planted.surroundings()) {
            case PLAIN -> lab.run(Scenario.file(file), folder.resolve(RUN));
            case HOGS -> runBesideHogs(file, folder);
            case FEW_PORTS -> runWithFewPorts(file, folder);
        }
    }

    private Path write(Case planted, Path folder) throws IOException {
        Files.createDirectories(folder);
        for (String name : List.of(App.SCRIPT, App.SCHEMA)) {
            Files.write(folder.resolve(name), Resources.toByteArray(Resources.getResource(Planter.class, name)));
        }
        Map<String, Object> keys = new LinkedHashMap<>();
        keys.put("description", planted.planted());
        keys.put(
                "apps",
                IntStream.range(0, planted.apps().size())
                        .mapToObj(index -> planted.apps().get(index).definition("service-" + (index + 1)))
                        .toList());
        keys.put("requests", List.of(Map.of("path", "/work")));
        keys.put(Option.CONFIRM.key(), !(planted.expected() instanceof Expectation.Defect));
        Map<Option, String> options = new EnumMap<>(USUAL);
        options.putAll(planted.options());
        options.forEach((option, value) -> keys.put(option.key(), option.label().equals("CPUS") ? cpus(value) : value));
        // JSON is YAML.
        return Files.writeString(
                folder.resolve(planted.name() + ".yaml"),
                Json.MAPPER.writerWithDefaultPrettyPrinter().writeValueAsString(keys));
    }

    private String cpus(String letters) {
        return letters.replace("A", Integer.toString(cpuA)).replace("B", Integer.toString(cpuB));
    }

    private void runBesideHogs(Path file, Path folder) {
        try (Processes processes = new Processes(folder)) {
            for (int number = 1; number <= HOGS; number++) {
                Child hog = processes.start(Command.of("hog-" + number, "sh", "-c", "while :; do :; done"));
                Affinity.pin(hog.handle(), List.of(cpuA));
            }
            lab.run(Scenario.file(file), folder.resolve(RUN));
        }
    }

    /** The range of ports belongs to a network namespace, so the whole harness runs in a new one. */
    private static void runWithFewPorts(Path file, Path folder) {
        PrivateNetwork.unavailable().ifPresent(reason -> {
            throw new UnavailableException(reason);
        });
        List<String> arguments =
                List.of("run", file.toString(), "--out", folder.resolve(RUN).toString());
        Command harness = Command.java("harness", Main.class, List.of("-XX:TieredStopAtLevel=1"), arguments);
        try (Processes processes = new Processes(folder)) {
            Child child = processes.start(PrivateNetwork.enter(harness.under(List.of("sh", "-c", NARROW_PORTS, "sh"))));
            if (child.awaitExit(PATIENCE).isEmpty() || !Files.isDirectory(folder.resolve(RUN))) {
                throw child.failure("did not finish its run");
            }
        }
    }
}
