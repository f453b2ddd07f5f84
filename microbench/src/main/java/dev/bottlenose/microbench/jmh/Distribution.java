package dev.bottlenose.microbench.jmh;

/** The histograms of an iteration. The names are their tags in the HdrHistogram log. */
public enum Distribution {
    /** Nanoseconds in {@code getConnection}, for every borrow. */
    WAIT,
    /** Nanoseconds from the start of a return until the thread that waited for it runs. */
    HANDOFF,
    /** Nanoseconds that the returning thread spends in the return. */
    RETURN,
    /** How many borrows each client completed. */
    BORROWS_PER_CLIENT
}
