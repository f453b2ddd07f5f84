package dev.bottlenose.domain;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import java.util.stream.IntStream;

/** What {@code GET /api/cache/{key}} reads: next to no work, so that the framework's own cost shows. */
public final class KeyCache {
    private static final int CAPACITY = 10_000;
    private static final int PRELOADED = 1000;

    /** Longer keys are answered but not kept, so that a full cache stays small. */
    private static final int LONGEST_KEPT_KEY = 255;

    /** The answer for one key. */
    public record Entry(String key, String value) {}

    private final Cache<String, Entry> entries =
            Caffeine.newBuilder().maximumSize(CAPACITY).build();

    public KeyCache() {
        IntStream.rangeClosed(1, PRELOADED).mapToObj(Integer::toString).forEach(key -> entries.put(key, load(key)));
    }

    public Entry get(String key) {
        return key.length() > LONGEST_KEPT_KEY ? load(key) : entries.get(key, KeyCache::load);
    }

    private static Entry load(String key) {
        return new Entry(key, "value-" + key);
    }
}
