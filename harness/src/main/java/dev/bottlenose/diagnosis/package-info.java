/** Pure functions from evidence to figures, verdicts and problems, so that a saved run can be diagnosed again. */
@NullMarked
package dev.bottlenose.diagnosis;

import org.jspecify.annotations.NullMarked;
