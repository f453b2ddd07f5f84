package dev.bottlenose.sense;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import com.google.common.primitives.Longs;
import java.util.List;
import java.util.Optional;

/** The two layouts of the kernel's text files: columns, and lines that begin with a key. */
final class Fields {
    private static final Splitter WORDS =
            Splitter.on(CharMatcher.anyOf(" \t\n")).omitEmptyStrings();

    private Fields() {}

    static List<String> words(String text) {
        return WORDS.splitToList(text);
    }

    static Optional<String> value(String text, String key) {
        for (int at = text.indexOf(key); at >= 0; at = text.indexOf(key, at + 1)) {
            int end = at + key.length();
            boolean startsLine = at == 0 || text.charAt(at - 1) == '\n';
            if (startsLine && end < text.length() && ": \t".indexOf(text.charAt(end)) >= 0) {
                int lineEnd = text.indexOf('\n', end);
                String rest = text.substring(end, lineEnd < 0 ? text.length() : lineEnd);
                return Optional.of(CharMatcher.anyOf(": \t").trimFrom(rest));
            }
        }
        return Optional.empty();
    }

    static Optional<Long> number(String text, String key) {
        return value(text, key)
                .flatMap(value -> words(value).stream().findFirst())
                .map(Longs::tryParse);
    }
}
