/** What a build with metrics or tracing adds. */
@NullMarked
package dev.bottlenose.quarkus.telemetry;

import org.jspecify.annotations.NullMarked;
