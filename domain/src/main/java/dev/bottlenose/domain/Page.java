package dev.bottlenose.domain;

import org.jspecify.annotations.Nullable;

/** A stretch of a list. It is read from text here, so that both apps refuse the same values in the same words. */
public record Page(int offset, int size) {
    private static final int USUAL_SIZE = 20;
    private static final int LARGEST_SIZE = 100;
    private static final int LAST_PAGE = 1_000_000;

    public static Page of(@Nullable String page, @Nullable String size) {
        int length = number("size", size, USUAL_SIZE, 1, LARGEST_SIZE);
        return new Page(number("page", page, 0, 0, LAST_PAGE) * length, length);
    }

    private static int number(String name, @Nullable String text, int usual, int least, int most) {
        if (text == null || text.isEmpty()) {
            return usual;
        }
        try {
            int number = Integer.parseInt(text);
            if (number >= least && number <= most) {
                return number;
            }
        } catch (NumberFormatException _) {
            // Refused as one that is out of range is.
        }
        throw new Refusal(400, name + " must be a whole number from " + least + " to " + most).exception();
    }
}
