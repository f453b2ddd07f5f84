package dev.bottlenose.load;

import io.netty.channel.Channel;
import io.netty.channel.ChannelFactory;
import io.netty.channel.IoHandlerFactory;
import io.netty.channel.epoll.EpollIoHandler;
import io.netty.channel.epoll.EpollSocketChannel;
import io.netty.channel.uring.IoUringIoHandler;
import io.netty.channel.uring.IoUringSocketChannel;

record Transport(IoHandlerFactory loops, ChannelFactory<Channel> channels) {
    static Transport best() {
        return "uring".equals(System.getenv("BN_TRANSPORT"))
                ? new Transport(IoUringIoHandler.newFactory(), IoUringSocketChannel::new)
                : new Transport(EpollIoHandler.newFactory(), EpollSocketChannel::new);
    }
}
