package dev.bottlenose.load;

import dev.bottlenose.evidence.Traffic;
import dev.bottlenose.scenario.Flow;
import dev.bottlenose.scenario.Request;
import dev.bottlenose.scenario.Workload;
import java.net.URI;
import java.time.Duration;
import java.util.List;
import java.util.Map;

/** Short windows and small workloads for tests. */
final class Loads {
    static final Workload GET = of(Request.get("/"));
    static final Duration BRIEF = Duration.ofMillis(300);
    static final Duration PATIENT = Duration.ofSeconds(10);

    static final Workload CREATE_AND_DELETE = of(
            new Request("POST", "/items", Map.of(), "{\"name\":\"n${unique}\"}", 201, Map.of("id", "/id")),
            new Request("DELETE", "/items/${id}", Map.of(), null, 200, Map.of()));

    private Loads() {}

    static Workload of(Request... steps) {
        return new Workload("test", List.of(new Flow(1, List.of(steps))));
    }

    static Load closed(URI target, Workload workload) {
        return new Load(target, workload, 4, null, Duration.ZERO, BRIEF, PATIENT, 1);
    }

    static Load open(URI target, Workload workload, double rate, Duration duration) {
        return new Load(target, workload, 4, rate, Duration.ofMillis(200), duration, PATIENT, 1);
    }

    static Traffic run(Driver driver, Load load) {
        return driver.run(load, () -> {}, () -> {});
    }
}
