package dev.bottlenose.diagnosis;

import static dev.bottlenose.diagnosis.Words.say;

import dev.bottlenose.evidence.PathUse;
import dev.bottlenose.evidence.Readings;
import dev.bottlenose.evidence.Role;
import dev.bottlenose.evidence.Route;
import dev.bottlenose.evidence.Window;
import java.util.Optional;

/** Whether the counters show that a window's traffic took its path. */
public final class PathProof {
    private PathProof() {}

    /** What speaks against it. Each exchange is a packet each way, of which this asks for only one. */
    public static Optional<String> doubt(Window window) {
        PathUse path = window.path();
        Route route = window.conditions().route();
        long exchanges = path != null && path.before() == Role.APP
                ? window.traffic().successes()
                : window.sql() == null
                        ? 0
                        : Math.min(window.sql().statements(), window.traffic().successes());
        if (path == null || route.isDirect() || exchanges == 0) {
            return Optional.empty();
        }
        String unproven = "Nothing shows that the traffic took " + route.network() + ": ";
        Long packets = path.devicePackets();
        if (path.device() != null && (packets == null || packets < exchanges)) {
            return Optional.of(unproven
                    + say(
                            "for %,d requests, %s counted %s packets.",
                            exchanges, path.device(), packets == null ? "an unknown number of" : packets));
        }
        Readings.Usage forwarder = window.readings().usage().get(Role.FORWARDER);
        return path.inKernel() || (forwarder != null && forwarder.cpuSeconds() > 0)
                ? Optional.empty()
                : Optional.of(unproven + "its process used no CPU time.");
    }
}
