/** The command line: a thin door to the engine. */
@NullMarked
package dev.bottlenose.cli;

import org.jspecify.annotations.NullMarked;
