package dev.bottlenose.rig;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.Preconditions;
import dev.bottlenose.evidence.Route;
import dev.bottlenose.scenario.BadInputException;
import dev.bottlenose.scenario.Engine;
import java.net.URLEncoder;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.postgresql.PGConnection;

/** The run's PostgreSQL server. Its address and data stay the same while the route to it changes. */
public final class Database implements AutoCloseable {
    /** The database that is always there, and has the pg_stat_statements view. */
    public static final String ADMIN = "postgres";

    /** PostgreSQL would cut a longer name short without a word. */
    private static final int MAX_NAME_BYTES = 63;

    /** The class of SQL states that waiting does not cure. */
    private static final String NOT_AUTHORIZED = "28";

    /**
     * What a run needs of its server.
     *
     * @param image a container image with initdb and postgres on its PATH; null for the one built here
     * @param maxConnections what the apps need together; the harness adds a few for itself
     * @param routes all that the run will ask for
     */
    public record Options(Engine engine, @Nullable String image, int maxConnections, Set<Route> routes) {}

    private final Processes processes;
    private final Engine engine;
    private final Settings settings;
    private final Server server;
    private final String address;
    private final Map<String, String> versions = new TreeMap<>();
    private final int port = Ports.free();
    private volatile Link link;

    private Database(Processes processes, Installation installation, Options options) {
        this.processes = processes;
        engine = installation.engine();
        settings = new Settings(options.maxConnections(), options.image() == null);
        if (engine == Engine.EMBEDDED) {
            server = new EmbeddedServer(processes, settings);
        } else {
            server = new ContainerServer(processes, settings, installation, options.image());
            versions.put(engine.toString(), installation.version());
        }
        address = engine == Engine.EMBEDDED && options.routes().stream().anyMatch(Engines::needsPrivateNetwork)
                ? Link.MOVABLE
                : Ports.LOOPBACK;
        Preconditions.checkState(
                address.equals(Ports.LOOPBACK) || PrivateNetwork.isInside(),
                "These paths are made only inside PrivateNetwork.enter.");
        link = Link.toDatabase(processes, Route.HOST, server, address, port);
    }

    /** Starts on the route {@link Route#HOST}. What a failed start leaves is removed with {@code processes}. */
    public static Database start(Processes processes, Options options) {
        var database = new Database(
                processes, new Engines(options.engine(), options.image()).choose(options.routes()), options);
        database.awaitQuery();
        try (Connection connection = database.connect(ADMIN);
                Statement statement = connection.createStatement()) {
            statement.execute("CREATE EXTENSION IF NOT EXISTS pg_stat_statements");
            database.versions.put("postgresql", connection.getMetaData().getDatabaseProductVersion());

            return database;
        } catch (SQLException e) {
            throw database.failure("set up pg_stat_statements", e);
        }
    }

    /**
     * Ends every connection, and returns when a query works over the route's path and delay. The server and the forwarder are then
     * new processes: pin and limit them again.
     */
    public synchronized void route(Route route) {
        link.close();
        link = Link.toDatabase(processes, route, server, address, port);
        awaitQuery();
    }

    /** Makes a database and runs the scripts in it. One of the same name is replaced. */
    public void create(String db, List<Path> initScripts) {
        if (db.isEmpty() || db.getBytes(UTF_8).length > MAX_NAME_BYTES || db.matches(ADMIN + "|template[01]")) {
            throw new BadInputException("\"" + db + "\" cannot name a database: it must have 1 to " + MAX_NAME_BYTES
                    + " bytes and be none of PostgreSQL's own.");
        }
        try (Connection admin = connect(ADMIN);
                Statement statement = admin.createStatement()) {
            String name = admin.unwrap(PGConnection.class).escapeIdentifier(db);
            statement.execute("DROP DATABASE IF EXISTS " + name + " WITH (FORCE)");
            statement.execute("CREATE DATABASE " + name);
            for (Path script : initScripts) {
                try (Connection connection = connect(db)) {
                    InitScript.run(script, connection);
                }
            }
        } catch (SQLException e) {
            throw failure("create the database " + db, e);
        }
    }

    /** A new connection over the current route, which ends at the next switch. */
    public Connection connect(String db) {
        try {
            return open(db);
        } catch (SQLException e) {
            throw failure("connect to the database " + db, e);
        }
    }

    /** Pins the server and everything on the route to it, and reads the placement back. */
    public void pin(List<Integer> serverCpus, List<Integer> forwarderCpus) {
        link.server().pin(serverCpus);
        link.pinForwarders(forwarderCpus);
    }

    /** Never AUTO. */
    public Engine engine() {
        return engine;
    }

    public String host() {
        return address;
    }

    public int port() {
        return port;
    }

    public String user() {
        return Settings.USER;
    }

    public String password() {
        return settings.password();
    }

    public String jdbcUrl(String db) {
        return "jdbc:postgresql://" + host() + ":" + port + "/" + URLEncoder.encode(db, UTF_8);
    }

    /** The postmaster. */
    public ProcessHandle server() {
        return link.server().handle();
    }

    public Link link() {
        return link;
    }

    public void checkAlive() {
        link.checkAlive();
    }

    public Map<String, String> versions() {
        return new TreeMap<>(versions);
    }

    @Override
    public void close() {
        link.close();
        server.close();
    }

    /** If a process has died, that is the better explanation, and is thrown instead. */
    RunFailedException failure(String attempt, SQLException cause) {
        checkAlive();
        return new RunFailedException("Could not " + attempt + ": " + cause.getMessage(), cause);
    }

    private void awaitQuery() {
        link.server().await("to answer on port " + port, () -> {
            try (Connection connection = open(ADMIN)) {
                return connection.isValid(0);
            } catch (SQLException e) {
                if (String.valueOf(e.getSQLState()).startsWith(NOT_AUTHORIZED)) {
                    throw failure("log in to the database", e);
                }
                checkAlive();
                return false;
            }
        });
    }

    private Connection open(String db) throws SQLException {
        var properties = new Properties();
        properties.putAll(Map.of(
                "user", user(),
                "password", password(),
                "sslmode", "disable",
                "gssEncMode", "disable",
                "loginTimeout", "20",
                "ApplicationName", "bottlenose"));
        return DriverManager.getConnection(jdbcUrl(db), properties);
    }
}
