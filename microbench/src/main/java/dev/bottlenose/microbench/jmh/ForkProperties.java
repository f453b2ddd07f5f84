package dev.bottlenose.microbench.jmh;

/** The system properties and flags of a fork. */
public final class ForkProperties {
    /** An HdrHistogram log, to which each measured iteration appends its {@link Distribution}s. */
    public static final String HISTOGRAM_LOG = "bottlenose.histograms";

    /** For {@code database=POSTGRES}: a properties file of url, user and password, which stays off command lines. */
    public static final String DATABASE_FILE = "bottlenose.database";

    /** JMH itself still uses {@code Unsafe}. */
    static final String NO_UNSAFE_WARNING = "--sun-misc-unsafe-memory-access=allow";

    /** A compiler thread that ended would take the record of its CPU time with it. */
    static final String KEEP_COMPILER_THREADS = "-XX:-UseDynamicNumberOfCompilerThreads";

    private ForkProperties() {}
}
