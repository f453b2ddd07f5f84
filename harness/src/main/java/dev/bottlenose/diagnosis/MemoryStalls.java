package dev.bottlenose.diagnosis;

import static dev.bottlenose.diagnosis.Words.percent;
import static dev.bottlenose.diagnosis.Words.say;
import static java.util.Objects.requireNonNullElse;

import dev.bottlenose.evidence.Readings;
import dev.bottlenose.evidence.Role;
import dev.bottlenose.result.Component;
import dev.bottlenose.result.Resource;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The machine is short of memory: tasks stall for it, and the benchmark's own processes are the ones that fault. */
final class MemoryStalls implements Rule {
    /** Stalled for this share of the time, throughput would be half as much again without the stalls. */
    private static final double STALLED = 1 / 3.0;

    private static final double FAULTS_PER_SECOND = 10;

    @Override
    public Optional<Finding> apply(Facts facts) {
        Double stalled = facts.rate(Readings::memory, Readings.Memory::stallSeconds);
        double faults = Stream.of(Role.values())
                .mapToDouble(role -> requireNonNullElse(facts.rate(role, Readings.Usage::majorFaults), 0.0))
                .sum();
        if (stalled == null || stalled < STALLED || faults < FAULTS_PER_SECOND) {
            return Optional.empty();
        }
        return Optional.of(
                new Finding(
                        Component.MACHINE,
                        Resource.MEMORY,
                        "stalled for memory " + percent(stalled) + " of the time",
                        List.of(say(
                                "Tasks waited for memory %s of the time, and ours read %,.0f pages a second back from disk.",
                                percent(stalled), faults)),
                        "Free memory (ps -eo rss,comm --sort=-rss | head), or give the apps smaller heaps with --jvm-args=-Xmx256m."));
    }
}
