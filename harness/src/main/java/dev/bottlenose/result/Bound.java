package dev.bottlenose.result;

import org.jspecify.annotations.Nullable;

/**
 * One resource against its limit.
 *
 * @param name the resource in words, such as {@code the database's CPU}
 * @param utilisation the share of its capacity in use, 0 to 1
 * @param ceiling the throughput at which it would be full, at today's demand per request; null where throughput is unknown
 */
public record Bound(
        Component component,
        Resource resource,
        String name,
        double utilisation,
        @Nullable Double ceiling) {}
