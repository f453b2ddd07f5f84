package dev.bottlenose.report;

import dev.bottlenose.result.Cell;
import org.jspecify.annotations.Nullable;

/** A numeric condition of a cell, which a sweep can turn. */
enum Dial {
    CONNECTIONS("connections"),
    RATE("req/s offered"),
    POOL_SIZE("pooled connections"),
    DELAY("ms of delay"),
    RULES("firewall rules");

    private final String unit;

    Dial(String unit) {
        this.unit = unit;
    }

    String unit() {
        return unit;
    }

    @Nullable
    Double of(Cell cell) {
        return switch (this) {
            case CONNECTIONS -> Double.valueOf(cell.connections());
            case RATE -> cell.rate();
            case POOL_SIZE -> cell.poolSize() == null ? null : Double.valueOf(cell.poolSize());
            case DELAY -> Double.valueOf(cell.delayMicros() / 1e3);
            case RULES -> Double.valueOf(cell.firewallRules());
        };
    }
}
