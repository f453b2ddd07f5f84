package dev.bottlenose.rig;

import dev.bottlenose.evidence.PathOffer;
import dev.bottlenose.evidence.Route;
import java.util.List;
import java.util.stream.Stream;

/** The host network with the {@link Relay} on it, which needs nothing but Java. The relay also adds any path's delay. */
final class RelayPath extends HostPath {
    static final String NAME = "relay";

    /** A relay is new at every switch of route. Its time goes to system calls, so the quick compiler is enough. */
    private static final List<String> JVM = List.of(
            "-Xmx256m",
            "-XX:+UseSerialGC",
            "-XX:TieredStopAtLevel=1",
            "-XX:-UsePerfData",
            "-Djava.net.preferIPv4Stack=true");

    @Override
    public String label() {
        return NAME;
    }

    @Override
    public PathOffer.Kind kind() {
        return PathOffer.Kind.USER_SPACE;
    }

    /** It is a yardstick, and no engine has it. */
    @Override
    public String howTo() {
        return "";
    }

    static boolean isNeededFor(Route route) {
        return route.network().equals(NAME) || route.delayMicros() > 0;
    }

    /** A relay from this address and port to the wiring's. */
    static Command command(String address, int port, Wiring target, long delayMicros) {
        return Command.java(
                NAME,
                Relay.class,
                JVM,
                Stream.of(address, port, target.address(), target.port(), delayMicros)
                        .map(String::valueOf)
                        .toList());
    }
}
