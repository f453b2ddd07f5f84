package example;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;

/** Stands for your service. */
public final class Greeter {
    private Greeter() {}

    public static void main(String[] args) throws IOException {
        // Otherwise Nagle's algorithm holds each answer back.
        System.setProperty("sun.net.httpserver.nodelay", "true");
        var address = new InetSocketAddress(InetAddress.getLoopbackAddress(), Integer.parseInt(args[0]));
        byte[] greeting = "Hello".getBytes(UTF_8);
        HttpServer.create(address, 0, "/", exchange -> {
                    try (exchange) {
                        exchange.sendResponseHeaders(200, greeting.length);
                        exchange.getResponseBody().write(greeting);
                    }
                })
                .start();
    }
}
