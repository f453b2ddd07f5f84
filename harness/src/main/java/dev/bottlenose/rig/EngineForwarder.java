package dev.bottlenose.rig;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** A forwarder that a container engine started, and ends with its container. It is observed, never signalled. */
final class EngineForwarder implements Part {
    private final String name;
    private final ProcessHandle handle;

    /** @param mark what only this forwarder's command line holds, with NUL between arguments */
    EngineForwarder(String name, String mark) {
        this.name = name;
        handle = ProcessHandle.allProcesses()
                .filter(process -> {
                    String line = commandLine(process);
                    return line.contains(mark)
                            && line.substring(0, line.indexOf('\0') + 1).contains(name);
                })
                .findFirst()
                .orElseThrow(() -> new UnavailableException(
                        "The engine published the database's port without " + name + ". Use --network relay."));
    }

    private static String commandLine(ProcessHandle process) {
        try {
            return Files.readString(Path.of("/proc/" + process.pid() + "/cmdline"), StandardCharsets.ISO_8859_1);
        } catch (IOException ended) {
            return "";
        }
    }

    @Override
    public ProcessHandle handle() {
        return handle;
    }

    /** Only root can move docker-proxy. The result records where it ran. */
    @Override
    public void pin(List<Integer> cpus) {
        if (Account.isRoot() || !name.equals(DockerProxyPath.NAME)) {
            Part.super.pin(cpus);
        }
    }

    @Override
    public void checkAlive() {
        if (!handle.isAlive()) {
            throw failure("ended");
        }
    }

    @Override
    public RunFailedException failure(String what) {
        return new RunFailedException(name + " " + what + ".");
    }

    @Override
    public void close() {}
}
