package dev.bottlenose.cli;

import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A one-threaded service that misbehaves as its argument says, once a file named {@code fault} is in its folder. */
public final class UnrulyService {
    private UnrulyService() {}

    public static void main(String[] args) throws IOException, SQLException {
        String fault = args[0];
        if (fault.equals("refuse")) {
            System.err.println("no licence for " + System.getenv("API_KEY"));
            System.exit(7);
        }
        // One connection for life, as a service without a pool has.
        Connection database = System.getenv("DB_URL") == null
                ? null
                : DriverManager.getConnection(
                        System.getenv("DB_URL"), System.getenv("DB_USER"), System.getenv("DB_PASSWORD"));
        HttpServer server = HttpServer.create(
                new InetSocketAddress(System.getenv().getOrDefault("HOST", "127.0.0.1"), Integer.parseInt(args[1])), 0);
        if (fault.equals("taken")) {
            try (var _ = new ServerSocket(server.getAddress().getPort())) {
                System.err.println("two servers have one port");
            } catch (IOException e) {
                System.err.println(e);
                System.exit(1);
            }
        }
        server.createContext("/", exchange -> {
            try (exchange) {
                int status = fault.equals("unready") ? 503 : query(database);
                if (Files.exists(Path.of("fault"))) {
                    misbehave(fault);
                }
                exchange.sendResponseHeaders(status, -1);
            }
        });
        System.err.println("serving with " + System.getenv("API_KEY"));
        server.start();
    }

    private static void misbehave(String fault) {
        if (fault.equals("crash")) {
            System.err.println("the last words");
            Runtime.getRuntime().halt(9);
        }
        if (fault.equals("hoard")) {
            System.err.println(Stream.generate(() -> new byte[1 << 20]).toList().size());
        }
        while (fault.equals("hang")) {
            LockSupport.park();
        }
    }

    private static int query(@Nullable Connection database) {
        if (database == null) {
            return 200;
        }
        try (Statement statement = database.createStatement()) {
            statement.execute("select 1");
            return 200;
        } catch (SQLException e) {
            return 500;
        }
    }
}
