package dev.bottlenose.sense;

import dev.bottlenose.evidence.Role;
import java.net.URI;
import java.sql.Connection;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What to observe. The handles are only read, never signalled.
 *
 * @param roots each role is its root process and the descendants that are not under another role's root
 * @param metrics the app's Prometheus endpoint
 * @param postgres a superuser's connection, in auto-commit mode, to a database other than the app's
 * @param database the name of the app's database; backends of other databases do not count as its work
 */
public record Subject(
        Map<Role, ProcessHandle> roots,
        @Nullable URI metrics,
        @Nullable Connection postgres,
        @Nullable String database) {}
