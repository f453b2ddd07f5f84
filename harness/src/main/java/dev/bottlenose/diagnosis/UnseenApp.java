package dev.bottlenose.diagnosis;

import dev.bottlenose.evidence.Role;
import dev.bottlenose.result.Component;
import java.util.Optional;

/** The app is on another machine, or its process is hidden. Its use of our CPUs would pass for a stranger's. */
final class UnseenApp implements Rule {
    @Override
    public Optional<Finding> apply(Facts facts) {
        if (facts.cores(Role.APP) != null) {
            return Optional.empty();
        }
        return new Saturation()
                .apply(facts)
                .filter(finding -> finding.component() == Component.LOAD || finding.component() == Component.FORWARDER)
                .or(
                        () -> Optional.of(
                                Finding.unknown(
                                        "the app's process is out of sight",
                                        Capacities.describeTightest(facts),
                                        "While this load runs, run ./bottlenose watch --pid PID on the app's machine, as the app's user.")));
    }
}
