package dev.bottlenose.load;

import dev.bottlenose.evidence.ErrorKind;
import io.netty.buffer.ByteBuf;
import io.netty.channel.Channel;
import io.netty.channel.ChannelFuture;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelInboundHandlerAdapter;
import io.netty.channel.EventLoop;
import io.netty.handler.codec.DecoderException;
import java.net.ProtocolException;
import org.jspecify.annotations.Nullable;

/**
 * Carries one request at a time to a server, and opens a new socket whenever it finds itself without one. It outlives
 * windows. All calls are made on its event loop.
 */
final class Connection {
    /** Hears about one request: exactly one of {@code answered} and {@code failed} ends it. */
    interface Listener {
        void opened();

        /** The request was written; called once, even if it has to be written again. */
        void sent();

        void read(long nowNanos, int bytes);

        void answered(long nowNanos, ResponseParser response);

        void failed(ErrorKind kind, String what);
    }

    private final EventLoop loop;
    private final Dialer dialer;
    private final ResponseParser parser = new ResponseParser();
    private @Nullable Channel channel;
    private boolean ready;
    private boolean leftIdle;
    private @Nullable Listener listener;
    private byte[] request = {};
    private boolean written;

    Connection(EventLoop loop, Dialer dialer) {
        this.loop = loop;
        this.dialer = dialer;
    }

    /** Gets a socket ready for a new window. A failure goes unreported here, since the first request meets it again. */
    void prepare(Runnable whenSettled) {
        leftIdle = ready;
        if (ready) {
            whenSettled.run();
        } else {
            dial(whenSettled);
        }
    }

    void send(Wire wire, byte[] bytes, Listener listener) {
        this.listener = listener;
        request = bytes;
        written = false;
        parser.expect(wire.isHead(), wire.step().captures());
        if (channel != null && ready) {
            write(channel, listener);
        } else if (channel == null) {
            dial(() -> {});
        }
    }

    /** Gives up on the request under way, if there is one. */
    void timeOut() {
        if (ready) {
            fail(ErrorKind.TIMEOUT, "was not answered in time");
        } else {
            fail(ErrorKind.CONNECT, "could not connect in time");
        }
    }

    boolean isOpen() {
        return ready;
    }

    void close() {
        Channel closing = channel;
        channel = null;
        ready = false;
        leftIdle = false;
        if (closing != null && closing.isOpen()) {
            var _ = closing.close();
        }
    }

    private void dial(Runnable whenSettled) {
        close();
        ChannelFuture connecting = dialer.dial(loop, new Handler());
        Channel socket = connecting.channel();
        channel = socket;
        var _ = dialer.usable(loop, connecting).addListener(outcome -> {
            if (socket == channel) {
                dialed(socket, outcome.cause());
            }
            whenSettled.run();
        });
    }

    private void dialed(Channel socket, @Nullable Throwable failure) {
        if (failure != null) {
            fail(Dialer.kindOf(failure), "could not connect: " + Dialer.describe(failure));
            return;
        }
        ready = true;
        if (listener != null) {
            listener.opened();
            write(socket, listener);
        }
    }

    private void write(Channel socket, Listener waiting) {
        if (!written) {
            written = true;
            waiting.sent();
        }
        var _ = socket.writeAndFlush(
                socket.alloc().directBuffer(request.length).writeBytes(request), socket.voidPromise());
    }

    private void read(ByteBuf in, Listener waiting) {
        long now = System.nanoTime();
        waiting.read(now, in.readableBytes());
        try {
            if (parser.feed(in)) {
                if (in.isReadable()) {
                    throw new ProtocolException("more bytes than its headers announced");
                }
                answer(now, waiting);
            }
        } catch (ProtocolException e) {
            fail(ErrorKind.PROTOCOL, "answered with " + e.getMessage());
        }
    }

    private void answer(long nowNanos, Listener waiting) {
        listener = null;
        leftIdle = false;
        if (!parser.keepAlive()) {
            close();
        }
        waiting.answered(nowNanos, parser);
    }

    private void lost(String what) {
        if (listener != null && leftIdle && !parser.hasBegun()) {
            // The server gave up on a socket that had been idle since the last window, just as we wrote to it.
            dial(() -> {});
        } else {
            fail(ErrorKind.CLOSED, what);
        }
    }

    private void fail(ErrorKind kind, String what) {
        Listener waiting = listener;
        listener = null;
        close();
        if (waiting != null) {
            waiting.failed(kind, what);
        }
    }

    /** Events can still arrive from a socket that has been replaced; they are dropped. */
    private final class Handler extends ChannelInboundHandlerAdapter {
        @Override
        public void channelRead(ChannelHandlerContext context, Object message) {
            ByteBuf in = (ByteBuf) message;
            if (isCurrent(context)) {
                if (listener == null) {
                    close();
                } else {
                    read(in, listener);
                }
            }
            in.release();
        }

        @Override
        public void channelInactive(ChannelHandlerContext context) {
            if (!isCurrent(context)) {
                return;
            }
            if (listener != null && parser.endsAtClose()) {
                answer(System.nanoTime(), listener);
            } else {
                lost("had its connection closed before the answer was whole");
            }
        }

        @Override
        public void exceptionCaught(ChannelHandlerContext context, Throwable cause) {
            if (!isCurrent(context)) {
                return;
            }
            if (cause instanceof DecoderException) {
                fail(ErrorKind.PROTOCOL, "answered with broken TLS: " + Dialer.describe(cause));
            } else {
                lost("lost its connection: " + Dialer.describe(cause));
            }
        }

        private boolean isCurrent(ChannelHandlerContext context) {
            return ready && context.channel() == channel;
        }
    }
}
