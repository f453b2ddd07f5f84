/** Finds what would distort a benchmark on this machine, and says how to fix it. It changes nothing. */
@NullMarked
package dev.bottlenose.doctor;

import org.jspecify.annotations.NullMarked;
