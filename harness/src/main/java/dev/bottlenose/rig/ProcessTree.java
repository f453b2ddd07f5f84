package dev.bottlenose.rig;

import java.io.File;
import java.util.List;
import java.util.stream.Stream;

/** A process with its descendants, and their threads. */
final class ProcessTree {
    private ProcessTree() {}

    /** Parents come before their children, so that whatever is applied in this order is also inherited. */
    static List<ProcessHandle> of(ProcessHandle root) {
        return Stream.concat(Stream.of(root), root.descendants()).toList();
    }

    /** None if the process has ended. */
    static Stream<Integer> threadIds(ProcessHandle process) {
        return Stream.ofNullable(new File("/proc/" + process.pid() + "/task").list())
                .flatMap(Stream::of)
                .map(Integer::valueOf);
    }
}
