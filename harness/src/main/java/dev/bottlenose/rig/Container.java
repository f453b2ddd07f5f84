package dev.bottlenose.rig;

import java.nio.file.Path;

/**
 * A running container of ours.
 *
 * @param handle its first process, which is observed but never signalled: the engine stops it
 * @param namespace the file that holds its network namespace
 */
record Container(ProcessHandle handle, Path log, String namespace, Runnable remove) implements Part {
    @Override
    public void checkAlive() {
        if (!handle.isAlive()) {
            throw failure("ended");
        }
    }

    @Override
    public RunFailedException failure(String what) {
        return failure(log, what);
    }

    static RunFailedException failure(Path log, String what) {
        return new RunFailedException("PostgreSQL's container " + what + ". The end of its log:\n" + LogTail.of(log));
    }

    @Override
    public void close() {
        remove.run();
    }
}
