package dev.bottlenose.load;

import io.netty.channel.EventLoop;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;

/** One thread of the driver, with the connections that it keeps to each server. Lanes share nothing. */
final class Lane {
    private final EventLoop loop;
    private final Map<Dialer, List<Connection>> kept = new HashMap<>();

    Lane(EventLoop loop) {
        this.loop = loop;
    }

    EventLoop loop() {
        return loop;
    }

    /** Completes when each of {@code count} connections is open, has failed or has run out of time. */
    CompletableFuture<List<Connection>> open(Dialer dialer, int count, long timeoutNanos) {
        return CompletableFuture.supplyAsync(() -> resize(dialer, count), loop)
                .thenComposeAsync(
                        connections -> {
                            List<CompletableFuture<Boolean>> settled = new ArrayList<>();
                            for (Connection connection : connections) {
                                CompletableFuture<Boolean> one = new CompletableFuture<>();
                                connection.prepare(() -> one.complete(true));
                                settled.add(one);
                            }
                            var limit = loop.schedule(
                                    () -> connections.stream()
                                            .filter(each -> !each.isOpen())
                                            .forEach(Connection::close),
                                    timeoutNanos,
                                    TimeUnit.NANOSECONDS);
                            return CompletableFuture.allOf(settled.toArray(CompletableFuture[]::new))
                                    .thenApply(_ -> {
                                        limit.cancel(false);
                                        return connections;
                                    });
                        },
                        loop);
    }

    CompletableFuture<Void> closeAll() {
        return CompletableFuture.runAsync(
                () -> {
                    kept.values().forEach(connections -> connections.forEach(Connection::close));
                    kept.clear();
                },
                loop);
    }

    private List<Connection> resize(Dialer dialer, int count) {
        // Servers come and go in a long run; those that have closed every socket are forgotten.
        kept.values().removeIf(connections -> connections.stream().noneMatch(Connection::isOpen));
        List<Connection> connections = kept.computeIfAbsent(dialer, _ -> new ArrayList<>());
        while (connections.size() > count) {
            connections.removeLast().close();
        }
        while (connections.size() < count) {
            connections.add(new Connection(loop, dialer));
        }
        return connections;
    }
}
