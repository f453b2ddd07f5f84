/** Runs Bottlenose's workloads in Gatling, from Maven or as the harness's driver. */
@NullMarked
package dev.bottlenose.gatling;

import org.jspecify.annotations.NullMarked;
