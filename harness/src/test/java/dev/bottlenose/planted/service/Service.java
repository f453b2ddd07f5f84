package dev.bottlenose.planted.service;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.List;
import java.util.concurrent.Executors;
import java.util.stream.Stream;

/** Takes every request to {@code /work} through the {@linkplain Steps steps} that its arguments name. */
public final class Service {
    private static final int BACKLOG = 1024;

    private Service() {}

    public static void main(String[] args) throws IOException {
        // Otherwise every case would have Nagle's algorithm planted in it.
        System.setProperty("sun.net.httpserver.nodelay", "true");
        InetAddress loopback = InetAddress.getLoopbackAddress();
        int port = Integer.parseInt(System.getenv("PORT"));
        HttpServer server = HttpServer.create(new InetSocketAddress(loopback, port), BACKLOG);
        Store store = new Store();
        List<Steps.Step> steps =
                Stream.of(args).map(word -> Steps.parse(word, store)).toList();
        Integer workers = Integer.getInteger("workers");
        var executor = workers == null ? Executors.newCachedThreadPool() : Executors.newFixedThreadPool(workers);

        server.createContext("/health", exchange -> answer(exchange, 200, "up"));
        server.createContext("/metrics", exchange -> answer(exchange, 200, store.metrics()));
        server.createContext("/work", exchange -> work(exchange, steps));
        server.setExecutor(executor);
        server.start();
    }

    private static void work(HttpExchange exchange, List<Steps.Step> steps) throws IOException {
        try {
            for (Steps.Step step : steps) {
                step.take();
            }
        } catch (Exception e) {
            answer(exchange, 500, e.toString());
            return;
        }
        answer(exchange, 200, "{\"done\": true}");
    }

    private static void answer(HttpExchange exchange, int status, String text) throws IOException {
        try (exchange) {
            byte[] body = text.getBytes(UTF_8);
            exchange.sendResponseHeaders(status, body.length);
            exchange.getResponseBody().write(body);
        }
    }
}
