package dev.bottlenose.domain;

import java.util.Set;

/** The Micrometer meters that both apps keep when telemetry is on. Each framework would add others of its own. */
public final class Meters {
    private static final Set<String> SHARED =
            Set.of("http.server.requests", "jvm.memory.used", "jvm.threads.live", "jvm.gc.pause");

    private Meters() {}

    /** The pool's meters are always kept, because verdicts rest on them. */
    public static boolean isKept(String name) {
        return SHARED.contains(name) || name.startsWith("agroal.") || name.startsWith("hikaricp.");
    }
}
