/** Sets saved runs side by side: what moved, what differs between them, and whether a gate passes. */
@NullMarked
package dev.bottlenose.compare;

import org.jspecify.annotations.NullMarked;
