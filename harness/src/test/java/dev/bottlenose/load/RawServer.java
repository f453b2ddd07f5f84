package dev.bottlenose.load;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.net.URI;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicLong;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.net.ServerSocketFactory;
import javax.net.ssl.SSLServerSocket;

/** A server on loopback that answers with exactly the bytes a test gives it, HTTP or not. */
public final class RawServer implements AutoCloseable {
    private static final Pattern LENGTH = Pattern.compile("(?i)content-length: (\\d+)");

    public interface Handler {
        void handle(Exchange exchange) throws IOException, InterruptedException;
    }

    public record Exchange(String head, String body, Socket socket) {
        /** Such as {@code GET /items}. */
        public String line() {
            return head.substring(0, head.indexOf(" HTTP/"));
        }

        public void write(String text) throws IOException {
            socket.getOutputStream().write(text.getBytes(UTF_8));
        }

        public void answer(int status, String text) throws IOException {
            write("HTTP/1.1 " + status + " X\r\nContent-Length: " + text.getBytes(UTF_8).length + "\r\n\r\n" + text);
        }
    }

    private final ServerSocket listener;
    private final ExecutorService threads =
            Executors.newCachedThreadPool(Thread.ofPlatform().daemon().factory());
    private final Set<Socket> sockets = ConcurrentHashMap.newKeySet();
    private final AtomicLong requests = new AtomicLong();
    private final AtomicLong accepted = new AtomicLong();

    public RawServer(Handler handler) throws IOException {
        this(ServerSocketFactory.getDefault(), handler);
    }

    public RawServer(ServerSocketFactory factory, Handler handler) throws IOException {
        listener = factory.createServerSocket(0, 4096, InetAddress.getLoopbackAddress());
        var _ = threads.submit(() -> {
            while (true) {
                Socket socket = listener.accept();
                accepted.incrementAndGet();
                sockets.add(socket);
                var _ = threads.submit(() -> serve(socket, handler));
            }
        });
    }

    public static RawServer ok() throws IOException {
        return new RawServer(exchange -> exchange.answer(200, "ok"));
    }

    public URI uri() {
        return URI.create(
                (listener instanceof SSLServerSocket ? "https" : "http") + "://127.0.0.1:" + listener.getLocalPort());
    }

    public long requests() {
        return requests.get();
    }

    public long accepted() {
        return accepted.get();
    }

    public int open() {
        return sockets.size();
    }

    public void closeConnections() throws IOException {
        for (Socket socket : sockets) {
            socket.close();
        }
    }

    @Override
    public void close() throws IOException {
        listener.close();
        threads.shutdownNow();
        closeConnections();
    }

    private Void serve(Socket socket, Handler handler) throws IOException, InterruptedException {
        try (socket) {
            socket.setTcpNoDelay(true);
            InputStream in = new BufferedInputStream(socket.getInputStream());
            var head = new ByteArrayOutputStream();
            int lastFour = 0;
            for (int b = in.read(); b >= 0; b = in.read()) {
                head.write(b);
                lastFour = lastFour << 8 | b;
                if (lastFour == 0x0d0a0d0a) {
                    String text = head.toString(UTF_8);
                    Matcher length = LENGTH.matcher(text);
                    byte[] body = in.readNBytes(length.find() ? Integer.parseInt(length.group(1)) : 0);
                    requests.incrementAndGet();
                    handler.handle(new Exchange(text, new String(body, UTF_8), socket));
                    head.reset();
                }
            }
            return null;
        } finally {
            sockets.remove(socket);
        }
    }
}
