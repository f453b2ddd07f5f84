package dev.bottlenose.rig;

import dev.bottlenose.scenario.Engine;

/**
 * A running container of ours.
 *
 * @param handle its first process, which is observed but never signalled: the engine stops it
 * @param namespace the file that holds its network namespace
 */
record Container(Engine engine, String name, ProcessHandle handle, String namespace, Runnable remove) implements Part {
    @Override
    public void checkAlive() {
        if (!handle.isAlive()) {
            throw failure("ended");
        }
    }

    @Override
    public RunFailedException failure(String what) {
        return failure(engine, name, what);
    }

    static RunFailedException failure(Engine engine, String name, String what) {
        return new RunFailedException("PostgreSQL's container " + what + ". The end of its log:\n"
                + Programs.run(engine.toString(), "logs", "--tail", "25", name).text());
    }

    @Override
    public void close() {
        remove.run();
    }
}
