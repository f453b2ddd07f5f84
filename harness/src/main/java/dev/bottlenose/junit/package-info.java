/** Scenarios as JUnit tests: a thin door to the engine, and assertions on what it found. */
@NullMarked
package dev.bottlenose.junit;

import org.jspecify.annotations.NullMarked;
