package dev.bottlenose.sense;

import dev.bottlenose.evidence.Role;
import java.util.EnumMap;
import java.util.Map;
import java.util.Optional;

/**
 * Finds who is at the other end of a process's TCP connections, which must be open at the time. The handles that it
 * gives are for reading only, never for signals.
 */
public final class Sockets {
    private Sockets() {}

    /** The app itself, and whichever of its load generator, forwarder and database are on this machine and visible. */
    public static Map<Role, ProcessHandle> around(ProcessHandle app) {
        Map<Role, ProcessHandle> roles = new EnumMap<>(Role.class);
        new Neighbours(Kernel.live())
                .around(app.pid())
                .forEach((role, pid) -> ProcessHandle.of(pid).ifPresent(process -> roles.put(role, process)));
        return roles;
    }

    /** The forwarder between the app and its database; failing that, one between its clients and the app. */
    public static Optional<ProcessHandle> forwarderOf(ProcessHandle app) {
        return Optional.ofNullable(around(app).get(Role.FORWARDER));
    }
}
