package dev.bottlenose.sense;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A PostgreSQL process that serves a client, as its title describes it. Titles are readable by every user, from
 * outside a container, and without a query.
 *
 * @param clientPort null for a client on a Unix socket
 */
record Backend(String database, @Nullable Integer clientPort) {
    private static final Pattern TITLE =
            Pattern.compile("postgres: (?:\\S+: )?\\S+ (\\S+) (?:\\S+\\((\\d{1,5})\\)|\\[local])");

    static Optional<Backend> of(Kernel kernel, long pid) {
        Matcher title = TITLE.matcher(kernel.commandLine(pid));
        if (!title.lookingAt()) {
            return Optional.empty();
        }
        String port = title.group(2);
        return Optional.of(new Backend(title.group(1), port == null ? null : Integer.valueOf(port)));
    }
}
