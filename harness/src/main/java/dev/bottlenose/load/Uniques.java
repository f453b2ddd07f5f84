package dev.bottlenose.load;

import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.atomic.AtomicLong;

/** The values of {@code ${unique}}: a counter from a random base, so that two drivers can write to one table. */
public final class Uniques {
    /** Fifteen digits: always the same length, and exact even where a JSON number is read as a double. */
    private final AtomicLong next =
            new AtomicLong(ThreadLocalRandom.current().nextLong(100_000_000_000_000L, 900_000_000_000_000L));

    public String next() {
        return Long.toString(next.getAndIncrement());
    }
}
