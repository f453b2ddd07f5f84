/** What to run, as immutable records, with the parsing and validation that lead to them. */
@NullMarked
package dev.bottlenose.scenario;

import org.jspecify.annotations.NullMarked;
