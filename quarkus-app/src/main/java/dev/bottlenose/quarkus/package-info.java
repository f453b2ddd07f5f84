/** The fruits API on Quarkus REST, Hibernate ORM with Panache, and Agroal. */
@NullMarked
package dev.bottlenose.quarkus;

import org.jspecify.annotations.NullMarked;
