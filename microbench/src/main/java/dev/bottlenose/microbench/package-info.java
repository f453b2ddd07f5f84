/** Runs the connection-pool benchmarks of {@code jmh} in interleaved forks, and reports what a handoff costs. */
@org.jspecify.annotations.NullMarked
package dev.bottlenose.microbench;
