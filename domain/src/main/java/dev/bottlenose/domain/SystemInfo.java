package dev.bottlenose.domain;

/**
 * What {@code GET /api/system/info} tells of the process, and of the thread that serves the request.
 *
 * @param runtime {@code jvm} or {@code native}
 */
public record SystemInfo(
        String runtime, String thread, boolean virtualThread, int processors, long heapUsedBytes, long heapMaxBytes) {
    public static SystemInfo now() {
        Runtime process = Runtime.getRuntime();
        Thread thread = Thread.currentThread();
        return new SystemInfo(
                currentRuntime(),
                thread.getName(),
                thread.isVirtual(),
                process.availableProcessors(),
                process.totalMemory() - process.freeMemory(),
                process.maxMemory());
    }

    static String currentRuntime() {
        return System.getProperty("org.graalvm.nativeimage.imagecode") == null ? "jvm" : "native";
    }
}
