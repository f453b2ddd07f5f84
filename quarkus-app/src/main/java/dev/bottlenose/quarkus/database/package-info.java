/** The endpoints that use PostgreSQL. A lean build leaves them out. */
@NullMarked
package dev.bottlenose.quarkus.database;

import org.jspecify.annotations.NullMarked;
