package dev.bottlenose.sense;

import dev.bottlenose.evidence.Role;
import java.util.List;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Counts the app's accepted connections that hold bytes which the client has not acknowledged. The kernel walks its whole
 * connection table to answer, so this asks only when delayed ACKs make the answer worth having.
 */
final class UnacknowledgedSensor implements Window.Source {
    private final Kernel kernel;
    private final Cast cast;
    private final BooleanSupplier worthAsking;
    private @Nullable List<TcpSocket> atStop;

    UnacknowledgedSensor(Kernel kernel, Cast cast, java.util.function.BooleanSupplier worthAsking) {
        this.kernel = kernel;
        this.cast = cast;
        this.worthAsking = worthAsking;
    }

    @Override
    public void start() {}

    @Override
    public void stop() {
        Long app = cast.roots().get(Role.APP);
        if (app != null && worthAsking.getAsBoolean()) {
            atStop = TcpSocket.inNamespaceOf(kernel, app);
        }
    }

    @Nullable
    Integer read() {
        if (atStop == null) {
            return null;
        }
        Set<Long> own = cast.of(Role.APP).stream()
                .flatMap(process -> SocketOwners.inodes(kernel, process.pid()))
                .collect(Collectors.toSet());
        Set<Integer> served = atStop.stream()
                .filter(socket -> socket.listening() && own.contains(socket.inode()))
                .map(socket -> socket.local().port())
                .collect(Collectors.toSet());
        return served.isEmpty()
                ? null
                : (int) atStop.stream()
                        .filter(socket -> !socket.listening()
                                && socket.unacknowledged()
                                && served.contains(socket.local().port()))
                        .count();
    }

    @Override
    public void close() {}
}
