package dev.bottlenose.diagnosis;

import static dev.bottlenose.diagnosis.Words.say;

import dev.bottlenose.evidence.Readings;
import dev.bottlenose.result.Component;
import dev.bottlenose.result.Resource;
import java.util.List;
import java.util.Optional;

/**
 * The app writes a response in pieces, Nagle's algorithm holds the second until the first is acknowledged, and the
 * client delays that acknowledgement. An app that merely sleeps also causes delayed ACKs, but has nothing unacknowledged.
 */
final class DelayedAcks implements Rule {
    /** Linux's TCP_DELACK_MIN, less a timer tick. */
    private static final double SHORTEST_DELAY_MICROS = 36_000;

    @Override
    public Optional<Finding> apply(Facts facts) {
        Double perSecond = facts.rate(Readings::tcp, Readings.Tcp::delayedAcks);
        Double stuck = facts.mean(Readings::tcp, Readings.Tcp::unacknowledged);
        int connections = facts.conditions().connections();
        if (perSecond == null
                || stuck == null
                || stuck < connections / 2.0
                || perSecond * SHORTEST_DELAY_MICROS / 1e6 < connections / 3.0) {
            return Optional.empty();
        }
        return Optional.of(
                new Finding(
                        Component.NETWORK,
                        Resource.DELAY,
                        "Nagle's algorithm waits 40 ms for delayed ACKs",
                        List.of(say(
                                "%.0f of the app's %d connections hold bytes that await an acknowledgement, and the delayed-ACK timer fires %,.0f times a second.",
                                stuck, connections, perSecond)),
                        "Set TCP_NODELAY on the app's sockets (for the JDK's HttpServer, -Dsun.net.httpserver.nodelay=true), or write each response in one piece."));
    }
}
