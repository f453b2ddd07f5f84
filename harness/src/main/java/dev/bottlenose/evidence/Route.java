package dev.bottlenose.evidence;

/**
 * How an app reaches its database.
 *
 * @param network the name of the network path, such as {@code host} or {@code pasta}
 * @param delayMicros round-trip time added to the path
 */
public record Route(String network, int firewallRules, long delayMicros) {
    /** The route with nothing on it, against which every other is judged. */
    public static final Route HOST = new Route("host", 0, 0);

    /** Whether the path is the host network, whatever rules or delay lie on it. */
    public boolean isDirect() {
        return network.equals(HOST.network);
    }
}
