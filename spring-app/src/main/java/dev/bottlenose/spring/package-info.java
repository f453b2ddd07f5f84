/** The app on Spring Boot. Each build compiles only the packages of its variant. */
@NullMarked
package dev.bottlenose.spring;

import org.jspecify.annotations.NullMarked;
