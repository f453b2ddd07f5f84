package dev.bottlenose.compare;

import static java.util.Objects.requireNonNullElse;

import dev.bottlenose.evidence.Telemetry;
import dev.bottlenose.report.Figures;
import dev.bottlenose.result.Cell;
import dev.bottlenose.result.Component;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Something that is set for a cell. They are listed by how much a change in each tends to move throughput. */
enum Condition {
    NETWORK("network path", "network"),
    DELAY("delay on the path", "delay"),
    RULES("firewall rules", "firewall-rules"),
    QUOTA("CPU quota", "quota"),
    RATE("offered rate", "rate"),
    CONNECTIONS("connections", "connections"),
    POOL_SIZE("pool size", "pool-size"),
    TELEMETRY("telemetry", "telemetry"),
    APP("app", "apps");

    private final String title;
    private final String option;

    Condition(String title, String option) {
        this.title = title;
        this.option = option;
    }

    String title() {
        return title;
    }

    /** Whether the setting is one that cells carry, under its name as an option or as a key of a scenario file. */
    static boolean covers(String setting) {
        return Stream.of(values())
                .anyMatch(condition -> condition.option.replace("-", "").equalsIgnoreCase(setting.replace("-", "")));
    }

    static long differing(Cell a, Cell b) {
        return Stream.of(values())
                .filter(condition -> !condition.of(a).equals(condition.of(b)))
                .count();
    }

    String of(Cell cell) {
        return switch (this) {
            case NETWORK -> cell.network();
            case DELAY -> Figures.number((double) cell.delayMicros()) + " µs";
            case RULES -> String.valueOf(cell.firewallRules());
            case QUOTA -> cell.quota().isEmpty() ? "none" : new TreeMap<>(cell.quota()).toString();
            case RATE -> cell.rate() == null ? "closed loop" : Figures.number(cell.rate()) + " req/s";
            case CONNECTIONS -> String.valueOf(cell.connections());
            case POOL_SIZE -> cell.poolSize() == null ? "the app's own" : String.valueOf(cell.poolSize());
            case TELEMETRY ->
                requireNonNullElse(cell.telemetry(), Telemetry.OFF).toString();
            case APP -> cell.app();
        };
    }

    /** The components whose limit it moves. */
    Set<Component> bearsOn() {
        return switch (this) {
            // A path also raises the app's own kernel time.
            case NETWORK, DELAY, RULES -> Set.of(Component.FORWARDER, Component.NETWORK, Component.APP);
            case QUOTA -> Set.of(Component.APP, Component.DATABASE, Component.FORWARDER, Component.LOAD);
            case RATE, CONNECTIONS -> Set.of(Component.LOAD);
            case POOL_SIZE, TELEMETRY, APP -> Set.of(Component.APP);
        };
    }
}
