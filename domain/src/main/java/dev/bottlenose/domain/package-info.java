/** The fruits API, as far as it does not depend on a framework: entities, DTOs, mapping and refusals. */
@NullMarked
package dev.bottlenose.domain;

import org.jspecify.annotations.NullMarked;
