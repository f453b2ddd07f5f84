/** Intervals, sample sizes and trends: pure functions of numbers. */
@NullMarked
package dev.bottlenose.stats;

import org.jspecify.annotations.NullMarked;
