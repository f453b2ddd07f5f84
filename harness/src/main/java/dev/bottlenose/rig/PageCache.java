package dev.bottlenose.rig;

import static java.lang.foreign.ValueLayout.ADDRESS;
import static java.lang.foreign.ValueLayout.JAVA_BYTE;
import static java.lang.foreign.ValueLayout.JAVA_INT;
import static java.lang.foreign.ValueLayout.JAVA_LONG;

import com.google.common.primitives.Bytes;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;

/** Takes files out of the page cache, which needs no root. They are held open, so they may be those of a container that then ends. */
public final class PageCache implements AutoCloseable {
    private static final Libc OPEN = Libc.function("open", JAVA_INT, ADDRESS, JAVA_INT);
    private static final Libc CLOSE = Libc.function("close", JAVA_INT, JAVA_INT);
    private static final Libc SYNC = Libc.function("fdatasync", JAVA_INT, JAVA_INT);
    private static final Libc ADVISE =
            Libc.function("posix_fadvise", JAVA_INT, JAVA_INT, JAVA_LONG, JAVA_LONG, JAVA_INT);
    private static final Libc MAP =
            Libc.function("mmap", JAVA_LONG, JAVA_LONG, JAVA_LONG, JAVA_INT, JAVA_INT, JAVA_INT, JAVA_LONG);
    private static final Libc UNMAP = Libc.function("munmap", JAVA_INT, JAVA_LONG, JAVA_LONG);
    private static final Libc IN_CORE = Libc.function("mincore", JAVA_INT, JAVA_LONG, JAVA_LONG, ADDRESS);
    private static final int O_CLOEXEC = 0x80000;
    private static final int DONT_NEED = 4;
    private static final int PROT_READ = 1;
    private static final int MAP_SHARED = 1;
    private static final int SMALLEST_PAGE = 4096;

    private record Held(int descriptor, long bytes) {}

    private final List<Held> files;

    public PageCache(Collection<Path> paths) {
        try (Arena arena = Arena.ofConfined()) {
            files = paths.stream()
                    .map(path -> new Held(
                            (int) OPEN.call(arena.allocateFrom(path.toString()), O_CLOEXEC),
                            path.toFile().length()))
                    .toList();
        }
    }

    /**
     * Whether the kernel then shows no page of any file in memory. It keeps those that a process has mapped and those of a tmpfs,
     * and calls all of another user's files resident.
     */
    public boolean evict() {
        for (Held file : files) {
            SYNC.call(file.descriptor());
            ADVISE.call(file.descriptor(), 0L, 0L, DONT_NEED);
        }
        return !files.isEmpty() && files.stream().allMatch(PageCache::isGone);
    }

    private static boolean isGone(Held file) {
        if (file.bytes() == 0) {
            return file.descriptor() >= 0;
        }
        long address = MAP.call(0L, file.bytes(), PROT_READ, MAP_SHARED, file.descriptor(), 0L);
        if (address == -1) {
            return false;
        }
        try (Arena arena = Arena.ofConfined()) {
            MemorySegment pages = arena.allocate(Math.ceilDiv(file.bytes(), SMALLEST_PAGE));
            return IN_CORE.call(address, file.bytes(), pages) == 0
                    && !Bytes.contains(pages.toArray(JAVA_BYTE), (byte) 1);
        } finally {
            UNMAP.call(address, file.bytes());
        }
    }

    @Override
    public void close() {
        files.forEach(file -> CLOSE.call(file.descriptor()));
    }
}
