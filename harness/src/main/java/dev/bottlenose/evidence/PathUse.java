package dev.bottlenose.evidence;

import org.jspecify.annotations.Nullable;

/**
 * What crossed a window's network path, from its first request to its last.
 *
 * @param before the database or the app
 * @param inKernel whether the path has no forwarder of its own
 * @param packets those sent in all of the path's namespaces, so that one counts at each hop
 * @param device the one that all traffic on the path must cross; null if only a forwarder's CPU time can show it
 * @param devicePackets those that it received and sent
 */
public record PathUse(
        Role before,
        boolean inKernel,
        @Nullable Long packets,
        @Nullable String device,
        @Nullable Long devicePackets) {}
