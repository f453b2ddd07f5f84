/** Plain records of what was seen, saved as it arrives. A reading that could not be taken is null, never zero. */
@NullMarked
package dev.bottlenose.evidence;

import org.jspecify.annotations.NullMarked;
