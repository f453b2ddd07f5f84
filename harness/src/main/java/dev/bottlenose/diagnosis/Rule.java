package dev.bottlenose.diagnosis;

import java.util.Optional;

/** One mechanism that can limit throughput. {@link Rules} asks them in order. */
@FunctionalInterface
interface Rule {
    Optional<Finding> apply(Facts facts);
}
