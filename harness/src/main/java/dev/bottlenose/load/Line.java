package dev.bottlenose.load;

import io.netty.buffer.ByteBuf;

/** The start of one line of a response, gathered across reads. Comparisons take lower case and ignore case. */
final class Line {
    /** Room for any real status, framing header or chunk size. The rest of a longer line is of no interest. */
    private static final int KEPT_BYTES = 128;

    /** Fifteen digits fit a long in any radix up to 16. */
    private static final int MAX_DIGITS = 15;

    private final byte[] bytes = new byte[KEPT_BYTES];
    private int length;

    void clear() {
        length = 0;
    }

    /** Consumes bytes up to and including the line feed, and returns whether there was one. */
    boolean readFrom(ByteBuf in) {
        int from = in.readerIndex();
        int feed = in.indexOf(from, in.writerIndex(), (byte) '\n');
        int end = feed < 0 ? in.writerIndex() : feed;
        int kept = Math.min(end - from, KEPT_BYTES - length);
        in.getBytes(from, bytes, length, kept);
        length += kept;
        in.readerIndex(feed < 0 ? end : end + 1);
        return feed >= 0;
    }

    boolean isEmpty() {
        return length == 0 || (length == 1 && bytes[0] == '\r');
    }

    boolean startsWith(String text) {
        return length >= text.length() && matches(0, text, text.length());
    }

    /** Whether the line starts with the text, as far as it has arrived. */
    boolean couldBe(String text) {
        return matches(0, text, Math.min(length, text.length()));
    }

    boolean contains(String text) {
        for (int at = 0; at + text.length() <= length; at++) {
            if (matches(at, text, text.length())) {
                return true;
            }
        }
        return false;
    }

    /** The number that follows any blanks at {@code from} and ends at a blank, a semicolon or the line's end, or -1. */
    long number(int from, int radix) {
        int at = from;
        while (at < length && isBlank(bytes[at])) {
            at++;
        }
        int first = at;
        long value = 0;
        for (; at < length && !isBlank(bytes[at]) && bytes[at] != ';'; at++) {
            int digit = Character.digit(bytes[at] & 0xff, radix);
            if (digit < 0 || at - first == MAX_DIGITS) {
                return -1;
            }
            value = value * radix + digit;
        }
        return at == first || at == KEPT_BYTES ? -1 : value;
    }

    private boolean matches(int at, String text, int count) {
        for (int i = 0; i < count; i++) {
            int actual = bytes[at + i];
            if ((actual >= 'A' && actual <= 'Z' ? actual + ('a' - 'A') : actual) != text.charAt(i)) {
                return false;
            }
        }
        return true;
    }

    private static boolean isBlank(byte b) {
        return b == ' ' || b == '\t' || b == '\r';
    }
}
