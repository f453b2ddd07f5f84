package dev.bottlenose.load;

import static java.nio.charset.StandardCharsets.US_ASCII;

import io.netty.bootstrap.ServerBootstrap;
import io.netty.buffer.ByteBuf;
import io.netty.buffer.Unpooled;
import io.netty.channel.Channel;
import io.netty.channel.ChannelHandler;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelOption;
import io.netty.channel.MultiThreadIoEventLoopGroup;
import io.netty.channel.SimpleChannelInboundHandler;
import io.netty.channel.epoll.EpollIoHandler;
import io.netty.channel.epoll.EpollServerSocketChannel;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.concurrent.atomic.AtomicLong;

/**
 * Answers each read with the same response, of as many bytes as its argument says. It prints its port, and then for
 * each byte on its input how many requests it has answered and how many connections are open.
 */
@ChannelHandler.Sharable
final class TrivialServer extends SimpleChannelInboundHandler<ByteBuf> {
    private final AtomicLong answered = new AtomicLong();
    private final AtomicLong open = new AtomicLong();
    private final ByteBuf response;

    private TrivialServer(int bodyBytes) {
        String text = "HTTP/1.1 200 OK\r\nContent-Type: application/json\r\nDate: Thu, 01 Jan 1970 00:00:00 GMT\r\n"
                + "Content-Length: " + bodyBytes + "\r\n\r\n" + "1".repeat(bodyBytes);
        response = Unpooled.directBuffer().writeBytes(text.getBytes(US_ASCII));
    }

    public static void main(String[] args) throws IOException {
        var server = new TrivialServer(Integer.parseInt(args[0]));
        Channel listener = new ServerBootstrap()
                .group(new MultiThreadIoEventLoopGroup(1, EpollIoHandler.newFactory()))
                .channel(EpollServerSocketChannel.class)
                .option(ChannelOption.SO_BACKLOG, 8192)
                .childHandler(server)
                .bind(InetAddress.getLoopbackAddress(), 0)
                .syncUninterruptibly()
                .channel();
        System.out.println(((InetSocketAddress) listener.localAddress()).getPort());
        while (System.in.read() >= 0) {
            System.out.println(server.answered + " " + server.open);
        }
        System.exit(0);
    }

    @Override
    public void channelActive(ChannelHandlerContext context) {
        open.incrementAndGet();
    }

    @Override
    public void channelInactive(ChannelHandlerContext context) {
        open.decrementAndGet();
    }

    @Override
    protected void channelRead0(ChannelHandlerContext context, ByteBuf request) {
        answered.incrementAndGet();
        var _ = context.writeAndFlush(response.retainedDuplicate(), context.voidPromise());
    }

    @Override
    public void exceptionCaught(ChannelHandlerContext context, Throwable resetByAStoppedGenerator) {
        var _ = context.close();
    }
}
