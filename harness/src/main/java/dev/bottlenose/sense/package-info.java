/** Reads what a benchmark does to the machine, from outside and without root: one small sensor per source. */
@NullMarked
package dev.bottlenose.sense;

import org.jspecify.annotations.NullMarked;
