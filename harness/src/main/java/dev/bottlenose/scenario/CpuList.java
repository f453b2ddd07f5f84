package dev.bottlenose.scenario;

import java.util.BitSet;
import java.util.Collection;
import java.util.List;
import java.util.StringJoiner;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The kernel's notation for a set of CPUs, such as {@code 0-3,8}. */
public final class CpuList {
    /** The most that Linux can be built for. */
    public static final int MAX_CPUS = 8192;

    private static final Pattern RANGE = Pattern.compile("(\\d{1,4})(?:-(\\d{1,4}))?");

    private CpuList() {}

    /** In rising order, each once. */
    public static List<Integer> parse(String text) {
        var cpus = new BitSet();
        for (String part : text.split(",", -1)) {
            Matcher range = RANGE.matcher(part.strip());
            if (!range.matches()) {
                throw malformed(text);
            }
            int first = Integer.parseInt(range.group(1));
            int last = range.group(2) == null ? first : Integer.parseInt(range.group(2));
            if (last < first || last >= MAX_CPUS) {
                throw malformed(text);
            }
            cpus.set(first, last + 1);
        }
        return cpus.stream().boxed().toList();
    }

    public static String format(Collection<Integer> cpus) {
        BitSet set = bits(cpus);
        var text = new StringJoiner(",");
        for (int first = set.nextSetBit(0); first >= 0; first = set.nextSetBit(set.nextClearBit(first))) {
            int last = set.nextClearBit(first) - 1;
            text.add(last == first ? Integer.toString(first) : first + "-" + last);
        }
        return text.toString();
    }

    public static BitSet bits(Collection<Integer> cpus) {
        var set = new BitSet();
        cpus.forEach(set::set);
        return set;
    }

    private static BadInputException malformed(String text) {
        return new BadInputException(
                "\"" + text + "\" is not a list of CPUs. Write one like 0-3,8, with numbers below " + MAX_CPUS + ".");
    }
}
