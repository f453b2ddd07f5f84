package dev.bottlenose.scenario;

import java.time.Duration;
import java.util.Map;

/** A latency objective: {@code percentile} (0 to 100) of the requests within {@code limit}. */
public record Objective(String text, double percentile, Duration limit) {

    static Objective read(Value value) {
        Map.Entry<Value, Value> pair = Quantities.pair(value, "p99=20ms");
        String name = pair.getKey().text();
        if (!name.matches("p\\d\\d(\\.?\\d{1,3})?") || name.equals("p100")) {
            throw value.error("expected a percentile such as p50, p99 or p99.9, not \"" + name + "\".");
        }
        String digits = name.substring(1).replace(".", "");
        double percentile = Double.parseDouble(digits.substring(0, 2) + "." + digits.substring(2));
        return new Objective(value.text(), percentile, Quantities.duration(pair.getValue(), "10us", "10m"));
    }
}
