package dev.bottlenose.result;

/**
 * What a route costs one app: the throughput of {@code cell} over that of {@code baseline}, which differs from it only
 * in its network path, its firewall or its delay. Both are indexes into the cells.
 *
 * @param cause what the baseline lacks, such as {@code pasta} or {@code 1000 firewall rules}
 */
public record PathCost(int cell, int baseline, String cause, Estimate ratio) {}
