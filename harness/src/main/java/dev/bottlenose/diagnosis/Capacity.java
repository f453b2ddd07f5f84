package dev.bottlenose.diagnosis;

import static dev.bottlenose.diagnosis.Words.percent;
import static dev.bottlenose.diagnosis.Words.say;

import dev.bottlenose.evidence.Role;
import dev.bottlenose.result.Bound;

/**
 * A supply of CPU time, and how much of it a role used: its CPUs, its quota, or the one CPU that a thread can have.
 *
 * @param cores the most that the role could have had of it
 * @param saturated whether it is full, or nearly so with work queueing for it
 */
record Capacity(Role role, Bound bound, double cores, boolean saturated) {

    String describe() {
        return say("Use of %s is %s", bound.name(), percent(bound.utilisation()))
                + (bound.ceiling() == null
                        ? "."
                        : say(", which allows about %,.0f requests a second.", bound.ceiling()));
    }
}
