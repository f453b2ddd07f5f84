/** The JMH benchmarks and their instruments: all that runs inside a fork. It uses nothing of the harness. */
@org.jspecify.annotations.NullMarked
package dev.bottlenose.microbench.jmh;
