package dev.bottlenose.scenario;

import java.util.List;

/** A named mix of flows, each picked in proportion to its weight. */
public record Workload(String name, List<Flow> flows) {}
