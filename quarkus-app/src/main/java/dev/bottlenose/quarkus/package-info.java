/** The app on Quarkus. Each build compiles only the packages of its variant. */
@NullMarked
package dev.bottlenose.quarkus;

import org.jspecify.annotations.NullMarked;
