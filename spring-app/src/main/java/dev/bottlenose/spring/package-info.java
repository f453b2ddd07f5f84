/** The fruits API on Spring MVC, Spring Data JPA and HikariCP. */
@NullMarked
package dev.bottlenose.spring;

import org.jspecify.annotations.NullMarked;
