package dev.bottlenose.load;

import dev.bottlenose.evidence.Traffic;
import io.netty.channel.EventLoop;
import io.netty.channel.EventLoopGroup;
import io.netty.channel.MultiThreadIoEventLoopGroup;
import io.netty.channel.epoll.EpollIoHandler;
import io.netty.handler.ssl.SslContext;
import io.netty.handler.ssl.SslContextBuilder;
import io.netty.handler.ssl.util.InsecureTrustManagerFactory;
import io.netty.util.concurrent.DefaultThreadFactory;
import java.io.UncheckedIOException;
import java.net.InetSocketAddress;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import javax.net.ssl.SSLException;
import org.jspecify.annotations.Nullable;

/** The Netty driver's process: shares each window out among its threads, and adds up what they saw. */
final class NettyGenerator implements Generator {
    private final List<Lane> lanes = new ArrayList<>();
    private final Uniques uniques = new Uniques();
    private final Certificates certificates;
    private @Nullable SslContext tls;

    private NettyGenerator(int threads, Certificates certificates) {
        this.certificates = certificates;
        EventLoopGroup loops =
                new MultiThreadIoEventLoopGroup(threads, new DefaultThreadFactory("load"), EpollIoHandler.newFactory());
        loops.forEach(loop -> lanes.add(new Lane((EventLoop) loop)));
    }

    public static void main(String[] args) {
        Generator.serve(new NettyGenerator(Integer.parseInt(args[0]), Certificates.valueOf(args[1])));
    }

    @Override
    public Traffic run(Load load, Runnable atStart, Runnable atEnd) {
        Origin origin = Origin.of(load.target());
        Script script = new Script(load.workload());
        Wire[][] flows = script.flows().stream()
                .map(steps -> steps.stream().map(step -> new Wire(step, origin)).toArray(Wire[]::new))
                .toArray(Wire[][]::new);
        List<List<Connection>> shares = open(origin, load);

        SplittableRandom seeds = new SplittableRandom(load.seed());
        Stretch stretch = Stretch.fromNow(load);
        List<Window> windows = new ArrayList<>();
        for (int i = 0; i < Math.min(lanes.size(), load.connections()); i++) {
            EventLoop loop = lanes.get(i).loop();
            List<Connection> share = shares.get(i);
            SplittableRandom random = seeds.split();
            Window window = new Window(
                    loop,
                    () -> flows[script.pick(random)],
                    timetable(load, stretch, i, share.size()),
                    load.timeout().toNanos(),
                    new Tally(stretch));
            loop.execute(() -> window.begin(share, uniques));
            windows.add(window);
        }
        stretch.follow(atStart, atEnd);
        return joinAll(windows.stream().map(Window::drain).toList()).stream()
                .reduce(Tally::add)
                .orElseThrow()
                .traffic(load);
    }

    @Override
    public void hangUp() {
        joinAll(lanes.stream().map(Lane::closeAll).toList());
    }

    private List<List<Connection>> open(Origin origin, Load load) {
        Dialer dialer = new Dialer(new InetSocketAddress(origin.host(), origin.port()), origin.tls() ? tls() : null);
        long timeoutNanos = load.openingTimeout().toNanos();
        return joinAll(IntStream.range(0, lanes.size())
                .mapToObj(i ->
                        lanes.get(i).open(dialer, Math.ceilDiv(load.connections() - i, lanes.size()), timeoutNanos))
                .toList());
    }

    /** Each lane's rate follows its share of the connections, and the lanes take turns instead of sending together. */
    private static @Nullable Timetable timetable(Load load, Stretch stretch, int lane, int connections) {
        Double rate = load.rate();
        return rate == null
                ? null
                : new Timetable(
                        stretch.beginNanos() + Math.round(lane * 1e9 / rate), rate * connections / load.connections());
    }

    private static <T> List<T> joinAll(List<CompletableFuture<T>> futures) {
        return futures.stream().map(CompletableFuture::join).toList();
    }

    private SslContext tls() {
        if (tls == null) {
            SslContextBuilder builder = SslContextBuilder.forClient();
            if (certificates == Certificates.ACCEPT_ANY) {
                builder.trustManager(InsecureTrustManagerFactory.INSTANCE).endpointIdentificationAlgorithm(null);
            }
            try {
                tls = builder.build();
            } catch (SSLException e) {
                throw new UncheckedIOException(e);
            }
        }
        return tls;
    }
}
