package dev.bottlenose.microbench.jmh;

/** What runs a client's tasks. */
public enum Threads {
    /** One long-lived thread, as in a worker pool. */
    PLATFORM,
    /** A new virtual thread for each task, so that no thread-local cache ever hits. */
    VIRTUAL
}
