/** The endpoints that need no database, on the event loop. */
@NullMarked
package dev.bottlenose.quarkus.reactive;

import org.jspecify.annotations.NullMarked;
