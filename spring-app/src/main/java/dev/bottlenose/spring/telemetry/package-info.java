/** What a build with metrics or tracing adds. */
@NullMarked
package dev.bottlenose.spring.telemetry;

import org.jspecify.annotations.NullMarked;
