package dev.bottlenose.rig;

import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.StandardSocketOptions;
import java.nio.ByteBuffer;
import java.nio.channels.SelectionKey;
import java.nio.channels.Selector;
import java.nio.channels.ServerSocketChannel;
import java.nio.channels.SocketChannel;
import java.util.ArrayDeque;
import java.util.Queue;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/**
 * A TCP forwarder on one thread: {@code Relay ADDRESS PORT TARGET_ADDRESS TARGET_PORT DELAY_MICROS}. It needs
 * only the JDK. The whole delay is put on the replies, which costs one timer for a round trip rather than two.
 */
public final class Relay {
    private static final int CHUNK_BYTES = 64 * 1024;

    /** What one direction may hold before its sender has to wait, like a TCP window. */
    private static final int WINDOW_BYTES = 4 * CHUNK_BYTES;

    /** Room for every pool to reconnect at once. */
    private static final int BACKLOG = 4096;

    private final Selector selector = Selector.open();

    private final ByteBuffer buffer = ByteBuffer.allocateDirect(CHUNK_BYTES);

    private final ServerSocketChannel listener = ServerSocketChannel.open();
    private final InetSocketAddress target;
    private final long delayNanos;

    /** All are delayed equally, so the order of arrival is the order in which they fall due. */
    private final Queue<Delayed> delayed = new ArrayDeque<>();

    private final Alarm alarm = new Alarm(selector::wakeup);

    /** @param bytes null for the end of the stream */
    private record Delayed(long dueNanos, End to, @Nullable ByteBuffer bytes) {}

    private Relay(InetSocketAddress own, InetSocketAddress target, long delayMicros) throws IOException {
        this.target = target;
        delayNanos = TimeUnit.MICROSECONDS.toNanos(delayMicros);
        listener.bind(own, BACKLOG);
        listener.configureBlocking(false).register(selector, SelectionKey.OP_ACCEPT);
    }

    public static void main(String[] args) throws IOException {
        new Relay(address(args[0], args[1]), address(args[2], args[3]), Long.parseLong(args[4])).run();
    }

    private static InetSocketAddress address(String host, String port) {
        return new InetSocketAddress(InetAddress.ofLiteral(host), Integer.parseInt(port));
    }

    private void run() throws IOException {
        while (true) {
            selector.select(this::serve);
            releaseDue();
        }
    }

    private void serve(SelectionKey key) {
        if (key.attachment() instanceof End end) {
            end.serve();
        } else {
            accept();
        }
        releaseDue();
    }

    private void releaseDue() {
        for (Delayed next = delayed.peek(); next != null; next = delayed.peek()) {
            if (next.dueNanos() - System.nanoTime() > 0) {
                alarm.set(next.dueNanos());
                return;
            }
            next.to().deliver(delayed.remove().bytes());
        }
    }

    private void accept() {
        try {
            SocketChannel client = listener.accept();
            if (client != null) {
                try {
                    // A connection within the machine is made or refused at once, so blocking here holds nobody up.
                    new End(client, SocketChannel.open(target));
                } catch (IOException refused) {
                    client.close();
                }
            }
        } catch (IOException e) {
            throw new IllegalStateException("Cannot accept a connection", e);
        }
    }

    /** One socket of a relayed connection, with what is on its way out of it. */
    private final class End {
        private final SocketChannel channel;
        private final SelectionKey key;
        private final End peer;
        private final boolean delaysOutput;
        private final Queue<ByteBuffer> unsent = new ArrayDeque<>();
        private int heldBytes;
        private boolean inputEnded;
        private boolean outputEnding;
        private boolean outputEnded;

        End(SocketChannel client, SocketChannel server) throws IOException {
            channel = client;
            key = register(client, this);
            delaysOutput = delayNanos > 0;
            peer = new End(server, this);
        }

        private End(SocketChannel server, End client) throws IOException {
            channel = server;
            key = register(server, this);
            delaysOutput = false;
            peer = client;
        }

        void serve() {
            try {
                if (key.isValid() && key.isWritable()) {
                    flush();
                }
                if (key.isValid() && key.isReadable()) {
                    read();
                }
            } catch (IOException reset) {
                hangUp();
            }
        }

        private void read() throws IOException {
            int count = channel.read(buffer.clear());
            inputEnded = count < 0;
            peer.heldBytes += buffer.flip().remaining();
            if (peer.delaysOutput) {
                delayed.add(new Delayed(System.nanoTime() + delayNanos, peer, inputEnded ? null : copy(buffer)));
                updateInterest();
            } else {
                peer.deliver(inputEnded ? null : buffer);
            }
        }

        void deliver(@Nullable ByteBuffer bytes) {
            try {
                if (bytes == null) {
                    outputEnding = true;
                } else {
                    if (unsent.isEmpty()) {
                        heldBytes -= channel.write(bytes);
                    }
                    if (bytes.hasRemaining()) {
                        unsent.add(copy(bytes));
                    }
                }
                settle();
            } catch (IOException reset) {
                hangUp();
            }
        }

        private void flush() throws IOException {
            heldBytes -= (int) channel.write(unsent.toArray(ByteBuffer[]::new));
            unsent.removeIf(bytes -> !bytes.hasRemaining());
            settle();
        }

        private void settle() throws IOException {
            if (outputEnding && unsent.isEmpty()) {
                channel.shutdownOutput();
                outputEnded = true;
            }
            if (outputEnded && peer.outputEnded) {
                hangUp();
            }
            updateInterest();
            peer.updateInterest();
        }

        private void updateInterest() {
            if (key.isValid()) {
                key.interestOps((inputEnded || peer.heldBytes >= WINDOW_BYTES ? 0 : SelectionKey.OP_READ)
                        | (unsent.isEmpty() ? 0 : SelectionKey.OP_WRITE));
            }
        }

        private void hangUp() {
            try (var _ = channel;
                    var _ = peer.channel) {
                unsent.clear();
            } catch (IOException _) {
                // Both are closed all the same.
            }
        }
    }

    private SelectionKey register(SocketChannel channel, End end) throws IOException {
        return channel.setOption(StandardSocketOptions.TCP_NODELAY, true)
                .configureBlocking(false)
                .register(selector, SelectionKey.OP_READ, end);
    }

    private static ByteBuffer copy(ByteBuffer bytes) {
        return ByteBuffer.allocate(bytes.remaining()).put(bytes).flip();
    }
}
