package dev.bottlenose.diagnosis;

import static dev.bottlenose.diagnosis.Words.say;

import dev.bottlenose.result.Component;
import dev.bottlenose.result.Resource;
import java.util.List;
import java.util.Optional;

/** An open loop whose rate was served measures latency, not capacity. */
public final class RateMet implements Rule {
    /** Requests in flight at a window's edges, or behind a stall that crosses one, go uncounted. */
    private static final double MET = 0.95;

    public static boolean in(Facts facts) {
        Double rate = facts.conditions().rate();
        return rate != null && facts.throughput() >= MET * rate;
    }

    @Override
    public Optional<Finding> apply(Facts facts) {
        return in(facts)
                ? Optional.of(new Finding(
                        Component.LOAD,
                        Resource.RATE,
                        "the offered rate was met",
                        List.of(say(
                                "%,.0f requests a second were offered and %,.0f served.",
                                facts.conditions().rate(), facts.throughput())),
                        "Compare latency here. For capacity, raise --rate or leave it out."))
                : Optional.empty();
    }
}
