/** The endpoints that need no database, on the event loop. */
@NullMarked
package dev.bottlenose.spring.reactive;

import org.jspecify.annotations.NullMarked;
