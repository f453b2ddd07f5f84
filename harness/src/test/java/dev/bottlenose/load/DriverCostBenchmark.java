package dev.bottlenose.load;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.bottlenose.Needs;
import dev.bottlenose.rig.Child;
import dev.bottlenose.rig.Command;
import dev.bottlenose.rig.Processes;
import dev.bottlenose.scenario.Home;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.Scanner;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * CPU time per request of each load generator, at saturation on CPU 0 against a trivial server on CPU 1. The server
 * counts the requests and the kernel the time, so all are measured alike. docs/load.md has the command and figures.
 */
class DriverCostBenchmark {
    private static final int ROUNDS = Integer.getInteger("rounds", 3);
    private static final Duration LEAD_IN = Duration.ofMillis(300);
    private static final Duration WINDOW = Duration.ofSeconds(1);
    private static final Duration TIMEOUT = Duration.ofSeconds(20);

    private final Map<String, BiFunction<Server, Integer, Cost>> generators = new LinkedHashMap<>();
    private Processes processes;

    private record Cost(double micros, double perSecond) {}

    private record Reading(long nanos, long cpuNanos, long requests) {
        Cost since(Reading before) {
            double served = (double) (requests - before.requests);
            return new Cost((cpuNanos - before.cpuNanos) / 1e3 / served, served * 1e9 / (nanos - before.nanos));
        }
    }

    private record Server(Child child, Scanner answers, URI uri) {
        /** Requests answered, and connections open. */
        List<Long> counts() {
            try {
                child.stdin().write('\n');
                child.stdin().flush();
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
            return List.of(answers.nextLong(), answers.nextLong());
        }

        Reading read(ProcessHandle generator) {
            long requests = counts().getFirst();
            Duration cpu = generator.info().totalCpuDuration().orElseThrow();
            return new Reading(System.nanoTime(), cpu.toNanos(), requests);
        }
    }

    @Test
    void printsCpuPerRequest(@TempDir Path folder) throws IOException {
        processes = new Processes(folder);
        try (var _ = processes) {
            Map<Integer, Server> servers = Map.of(10, serve(10), 100_000, serve(100_000));
            for (String name : listed("generators", "netty,wrk,gatling,k6")) {
                generators.put(name, generator(name, folder, servers));
            }
            System.out.println("| Connections | Body | " + String.join(" | ", generators.keySet()) + " |");
            for (String connections : listed("connections", "10,100,5000")) {
                for (int bytes : List.of(10, 100_000)) {
                    String row = compare(servers.get(bytes), Integer.parseInt(connections));
                    System.out.println("| " + connections + " | " + bytes + " B | " + row + " |");
                }
            }
        }
    }

    private String compare(Server server, int connections) {
        Map<String, List<Cost>> costs = new LinkedHashMap<>();
        generators.keySet().forEach(name -> costs.put(name, new ArrayList<>()));
        List<String> order = new ArrayList<>(generators.keySet());
        Random random = new Random(connections);
        for (int round = 0; round < ROUNDS; round++) {
            Collections.shuffle(order, random);
            order.forEach(name -> costs.get(name).add(generators.get(name).apply(server, connections)));
        }
        return String.join(
                " | ",
                costs.values().stream().map(DriverCostBenchmark::describe).toList());
    }

    private static String describe(List<Cost> rounds) {
        List<Cost> sorted = rounds.stream()
                .sorted((a, b) -> Double.compare(a.micros, b.micros))
                .toList();
        Cost median = sorted.get(sorted.size() / 2);
        return String.format(
                Locale.ROOT,
                "%.1f µs (%.1f to %.1f), %.0fk/s",
                median.micros,
                sorted.getFirst().micros,
                sorted.getLast().micros,
                median.perSecond / 1000);
    }

    private BiFunction<Server, Integer, Cost> generator(String name, Path folder, Map<Integer, Server> servers)
            throws IOException {
        if (name.equals("netty") || name.equals("gatling")) {
            boolean netty = name.equals("netty");
            Driver driver = netty ? NettyDriver.start(processes, 1) : GatlingDriver.start(processes, Home.find(), 1);
            // On both CPUs and at light load, so that the compiler is not starved.
            for (int i = 0; i < (netty ? 2 : 6); i++) {
                servers.values().forEach(server -> measure(driver, server, 4));
            }
            Child pinning = processes.start(Command.of(
                    "taskset",
                    "taskset",
                    "-acp",
                    "0",
                    Long.toString(driver.handle().pid())));
            assertThat(pinning.awaitExit(TIMEOUT)).hasValue(0);
            return (server, connections) -> measure(driver, server, connections);
        }
        Needs.program(name);
        Path script = Files.writeString(folder.resolve("k6.js"), """
                import http from 'k6/http';
                export const options = {discardResponseBodies: true};
                export default () => { http.get(__ENV.URL); };
                """);
        return (server, connections) -> measure(
                name.equals("wrk")
                        ? Command.of(name, "wrk", "-t1", "-c" + connections, "-d60", server.uri + "/")
                        : Command.of(
                                name,
                                "k6",
                                "run",
                                "--no-usage-report",
                                "--address=",
                                "-q",
                                "-u" + connections,
                                "-d60s",
                                "-e",
                                "URL=" + server.uri,
                                script.toString()),
                server,
                connections);
    }

    private static Cost measure(Driver driver, Server server, int connections) {
        List<Reading> readings = new ArrayList<>();
        Runnable read = () -> readings.add(server.read(driver.handle()));
        Load load = new Load(server.uri, Loads.GET, connections, null, leadIn(connections), WINDOW, TIMEOUT, 1);
        assertThat(driver.run(load, read, read).errors()).isEmpty();
        return readings.getLast().since(readings.getFirst());
    }

    private Cost measure(Command command, Server server, int connections) {
        long others = server.counts().getLast();
        try (Child child = processes.start(command.under(List.of("taskset", "-c", "0")))) {
            await().atMost(Duration.ofMinutes(1))
                    .pollInterval(Duration.ofMillis(20))
                    .until(() -> server.counts().getLast() >= others + connections);
            assertThat(child.awaitExit(leadIn(connections))).isEmpty();
            Reading before = server.read(child.handle());
            assertThat(child.awaitExit(WINDOW)).isEmpty();
            Cost cost = server.read(child.handle()).since(before);
            child.handle().destroyForcibly();
            await().pollInterval(Duration.ofMillis(20))
                    .until(() -> server.counts().getLast() <= others);
            return cost;
        }
    }

    /** Long enough for every connection to be open and to have been used. */
    private static Duration leadIn(int connections) {
        return LEAD_IN.plusMillis(connections / 5);
    }

    private Server serve(int bodyBytes) {
        Child child = processes.start(Command.java(
                        "server",
                        TrivialServer.class,
                        List.of("--sun-misc-unsafe-memory-access=allow"),
                        List.of(Integer.toString(bodyBytes)))
                .under(List.of("taskset", "-c", "1"))
                .withPipes());
        Scanner answers = new Scanner(child.stdout(), US_ASCII);
        return new Server(child, answers, URI.create("http://127.0.0.1:" + answers.nextInt()));
    }

    private static List<String> listed(String property, String otherwise) {
        return Stream.of(System.getProperty(property, otherwise).split(",", -1)).toList();
    }
}
