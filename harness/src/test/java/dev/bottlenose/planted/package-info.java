/** Services with a known limit or defect, and the score of the verdicts that the harness gives them. */
@NullMarked
package dev.bottlenose.planted;

import org.jspecify.annotations.NullMarked;
