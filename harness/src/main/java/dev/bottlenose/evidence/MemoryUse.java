package dev.bottlenose.evidence;

import org.jspecify.annotations.Nullable;

/**
 * An app's memory, in bytes, by four measures.
 *
 * @param rss its resident pages, shared ones and those of files included
 * @param pss the same, with each shared page divided among the processes that have it
 * @param cgroup what its container is charged less inactive file pages, which is what {@code docker stats} shows
 * @param heap what it says that its heap holds, garbage included
 */
public record MemoryUse(
        @Nullable Long rss,
        @Nullable Long pss,
        @Nullable Long cgroup,
        @Nullable Long heap) {
    public MemoryUse withHeap(@Nullable Long bytes) {
        return new MemoryUse(rss, pss, cgroup, bytes);
    }
}
