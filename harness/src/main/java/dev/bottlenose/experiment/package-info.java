/** The schedule of a run: launch, warm up, interleave, confirm. */
@NullMarked
package dev.bottlenose.experiment;

import org.jspecify.annotations.NullMarked;
