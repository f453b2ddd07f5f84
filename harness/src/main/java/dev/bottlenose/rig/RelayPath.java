package dev.bottlenose.rig;

import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.LongStream;

/** Through the {@link Relay}, which needs nothing but Java. */
final class RelayPath implements NetworkPath {
    static final String NAME = "relay";
    /** A relay is new at every switch of route. Its time goes to system calls, so the quick compiler is enough. */
    private static final List<String> JVM =
            List.of("-Xmx256m", "-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1", "-XX:-UsePerfData");

    @Override
    public String name() {
        return NAME;
    }

    @Override
    public Link open(Processes processes, Server server, int port) {
        return open(processes, server, port, 0);
    }

    @Override
    public Link open(Processes processes, Server server, int port, long delayMicros) {
        return before(inner -> new Link(server.listen(inner)), processes, port, delayMicros);
    }

    /** Opens a link on a port of its own, and puts a relay before it. */
    static Link before(IntFunction<Link> link, Processes processes, int port, long delayMicros) {
        int inner = Ports.free();
        List<String> arguments =
                LongStream.of(port, inner, delayMicros).mapToObj(Long::toString).toList();
        return link.apply(inner).behind(() -> processes.start(Command.java("relay", Relay.class, JVM, arguments)));
    }
}
