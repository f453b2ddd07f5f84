/** Finds what a route can carry with no app on it, by recording an app's own statements and replaying them. */
@NullMarked
package dev.bottlenose.probe;

import org.jspecify.annotations.NullMarked;
