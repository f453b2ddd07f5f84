package dev.bottlenose.load;

import com.google.common.base.Throwables;
import dev.bottlenose.evidence.ErrorKind;
import io.netty.bootstrap.Bootstrap;
import io.netty.buffer.PooledByteBufAllocator;
import io.netty.channel.Channel;
import io.netty.channel.ChannelFactory;
import io.netty.channel.ChannelFuture;
import io.netty.channel.ChannelHandler;
import io.netty.channel.ChannelInitializer;
import io.netty.channel.ChannelOption;
import io.netty.channel.EventLoop;
import io.netty.channel.FixedRecvByteBufAllocator;
import io.netty.channel.epoll.EpollSocketChannel;
import io.netty.handler.ssl.SslContext;
import io.netty.handler.ssl.SslHandler;
import io.netty.util.concurrent.Future;
import io.netty.util.concurrent.Promise;
import io.netty.util.concurrent.PromiseNotifier;
import java.net.InetSocketAddress;
import java.net.SocketException;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Opens sockets to one server. It sets no time limits: those belong to the window. */
record Dialer(InetSocketAddress address, @Nullable SslContext tls) {
    /** Large enough to take most responses in one read. */
    static final int READ_BYTES = 128 << 10;

    ChannelFuture dial(EventLoop loop, ChannelHandler handler) {
        return new Bootstrap()
                .group(loop)
                .channelFactory((ChannelFactory<Channel>) EpollSocketChannel::new)
                .option(ChannelOption.ALLOCATOR, PooledByteBufAllocator.DEFAULT)
                .option(ChannelOption.RECVBUF_ALLOCATOR, new FixedRecvByteBufAllocator(READ_BYTES))
                .option(ChannelOption.CONNECT_TIMEOUT_MILLIS, 0)
                .option(ChannelOption.TCP_NODELAY, true)
                .handler(new ChannelInitializer<>() {
                    @Override
                    protected void initChannel(Channel channel) {
                        if (tls != null) {
                            SslHandler ssl =
                                    tls.newHandler(channel.alloc(), address.getHostString(), address.getPort());
                            ssl.setHandshakeTimeoutMillis(0);
                            channel.pipeline().addLast(ssl);
                        }
                        channel.pipeline().addLast(handler);
                    }
                })
                .connect(address);
    }

    /** Completes on the loop when the socket is connected and any handshake is over. */
    Future<Channel> usable(EventLoop loop, ChannelFuture connecting) {
        Promise<Channel> usable = loop.newPromise();
        Channel channel = connecting.channel();
        var _ = connecting.addListener(connected -> {
            if (!connected.isSuccess()) {
                usable.tryFailure(connected.cause());
            } else if (tls == null) {
                usable.trySuccess(channel);
            } else {
                var _ = PromiseNotifier.cascade(
                        channel.pipeline().get(SslHandler.class).handshakeFuture(), usable);
            }
        });
        return usable;
    }

    /** Netty reports EADDRNOTAVAIL only as the C library's words, which is why the driver sets LC_MESSAGES. */
    static ErrorKind kindOf(Throwable connectFailure) {
        return connectFailure instanceof SocketException
                        && describe(connectFailure).matches(".*(assign requested address|Address not available).*")
                ? ErrorKind.NO_PORT
                : ErrorKind.CONNECT;
    }

    static String describe(Throwable failure) {
        Throwable root = Throwables.getRootCause(failure);
        return Objects.requireNonNullElse(root.getMessage(), root.getClass().getSimpleName());
    }
}
