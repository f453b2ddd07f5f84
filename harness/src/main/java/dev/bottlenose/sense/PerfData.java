package dev.bottlenose.sense;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** The counters that a HotSpot JVM keeps in its {@code hsperfdata} file, which is what jstat reads. */
final class PerfData {
    private static final int MAGIC = 0xcafec0c0;

    private PerfData() {}

    /** Looks through the process's own root, so that a JVM in a container is found too. */
    static Optional<String> fileOf(Kernel kernel, WatchedProcess jvm) {
        String tmp = "/proc/" + jvm.pid() + "/root/tmp/";
        return kernel.list(tmp).stream()
                .filter(name -> name.startsWith("hsperfdata_"))
                .map(name -> tmp + name + "/" + jvm.innerPid())
                .filter(kernel::has)
                // A JVM that was killed leaves its file behind, perhaps under another user's name.
                .max(Comparator.comparingLong(file -> kernel.path(file).toFile().lastModified()));
    }

    /** The sum of the 64-bit counters whose names match; empty if there is none, or the file is not whole. */
    static Optional<Long> sum(ByteBuffer file, Pattern names) {
        try {
            ByteBuffer data = file.duplicate();
            if (data.getInt(0) != MAGIC) {
                return Optional.empty();
            }
            data.order(data.get(4) == 0 ? ByteOrder.BIG_ENDIAN : ByteOrder.LITTLE_ENDIAN);
            List<Long> values = new ArrayList<>();
            // The header ends with the first entry's offset and the number of entries. An entry holds its length,
            // its name's offset, a vector's length, a type, three more bytes and its value's offset.
            int entry = data.getInt(24);
            for (int left = data.getInt(28); left > 0 && data.getInt(entry) > 0; left--) {
                int name = data.getInt(entry + 4);
                int value = data.getInt(entry + 16);
                if (data.get(entry + 12) == 'J'
                        && names.matcher(text(data, entry + name)).matches()) {
                    values.add(data.getLong(entry + value));
                }
                entry += data.getInt(entry);
            }
            return values.stream().reduce(Long::sum);
        } catch (IndexOutOfBoundsException e) {
            return Optional.empty();
        }
    }

    private static String text(ByteBuffer data, int start) {
        StringBuilder text = new StringBuilder();
        for (int at = start; data.get(at) != 0; at++) {
            text.append((char) data.get(at));
        }
        return text.toString();
    }
}
