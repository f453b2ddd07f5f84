/** The endpoints that need no database, on platform or virtual threads. */
@NullMarked
package dev.bottlenose.quarkus.blocking;

import org.jspecify.annotations.NullMarked;
