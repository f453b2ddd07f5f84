package dev.bottlenose.report;

/**
 * One thing that a run found, in plain text.
 *
 * @param figure the number or word that the page sets large beside it; empty for none
 */
record Finding(Tone tone, String figure, String text) {
    /** How a finding bears on the result. */
    enum Tone {
        GOOD,
        NEUTRAL,
        WARNING
    }

    static Finding neutral(String text) {
        return new Finding(Tone.NEUTRAL, "", text);
    }

    static Finding warning(String text) {
        return new Finding(Tone.WARNING, "", text);
    }
}
