package dev.bottlenose.probe;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.ongres.scram.client.ScramClient;
import com.ongres.scram.common.exception.ScramException;
import java.io.BufferedInputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.postgresql.util.ServerErrorMessage;

/**
 * A connection that cannot write, and discards its rows unread. JDBC would not do: it needs each {@code $1} turned
 * back into {@code ?}, chooses its own round trips, and decodes rows on the CPU that must not be the limit.
 */
final class Session implements AutoCloseable {
    /** A statement this slow is no part of a throughput benchmark, and must not hang the run. */
    static final Duration PATIENCE = Duration.ofSeconds(30);

    private static final int AUTHENTICATED = 0;
    private static final int PASSWORD = 3;
    private static final int SASL = 10;
    private static final String SCRAM = "SCRAM-SHA-256";

    private final Socket socket;
    private final DataInputStream in;

    private Session(Socket socket) throws IOException {
        this.socket = socket;
        in = new DataInputStream(new BufferedInputStream(socket.getInputStream()));
    }

    static Session open(Login login) throws IOException {
        var socket = new Socket();
        try {
            socket.setTcpNoDelay(true);
            socket.setSoTimeout((int) PATIENCE.toMillis());
            socket.connect(new InetSocketAddress(login.host(), login.port()), (int) PATIENCE.toMillis());
            var session = new Session(socket);
            session.logIn(login);
            return session;
        } catch (IOException e) {
            socket.close();
            throw e;
        }
    }

    /** Sends messages that end in one Sync or Query, and waits until the server is ready again. */
    void roundTrip(byte[] messages) throws IOException {
        socket.getOutputStream().write(messages);
        awaitReady();
    }

    private void awaitReady() throws IOException {
        ServerError error = null;
        int type;
        do {
            type = in.read();
            if (type < 0) {
                throw error != null ? error : new IOException("the server closed the connection");
            }
            int length = in.readInt() - Integer.BYTES;
            if (type == 'E') {
                error = error(length);
            } else {
                in.skipNBytes(length);
            }
        } while (type != 'Z');
        if (error != null) {
            throw error;
        }
    }

    private void logIn(Login login) throws IOException {
        send(new Messages()
                .startup(Map.of(
                        "user", login.user(),
                        "database", login.database(),
                        "client_encoding", "UTF8",
                        "application_name", "bottlenose-probe",
                        "default_transaction_read_only", "on")));
        switch (challenge().method()) {
            case AUTHENTICATED -> {}
            case PASSWORD -> send(new Messages().password(login.password()));
            case SASL -> scram(login.password());
            default -> throw new IOException("the server asks for neither a plain password nor " + SCRAM);
        }
        awaitReady();
    }

    private void scram(String password) throws IOException {
        // PostgreSQL takes the user's name from the startup message.
        ScramClient client = ScramClient.builder()
                .advertisedMechanisms(List.of(SCRAM))
                .username("*")
                .password(password.toCharArray())
                .build();
        try {
            send(new Messages().saslStart(SCRAM, client.clientFirstMessage().toString()));
            client.serverFirstMessage(challenge().data());
            send(new Messages().saslResponse(client.clientFinalMessage().toString()));
            client.serverFinalMessage(challenge().data());
        } catch (ScramException e) {
            throw new IOException("authentication failed: " + e.getMessage(), e);
        }
    }

    private record Challenge(int method, String data) {}

    private Challenge challenge() throws IOException {
        int type = in.readUnsignedByte();
        int length = in.readInt() - Integer.BYTES;
        if (type == 'E') {
            throw error(length);
        }
        return new Challenge(in.readInt(), new String(in.readNBytes(length - Integer.BYTES), UTF_8));
    }

    private ServerError error(int length) throws IOException {
        return new ServerError(new ServerErrorMessage(new String(in.readNBytes(length), UTF_8)));
    }

    private void send(Messages messages) throws IOException {
        socket.getOutputStream().write(messages.toBytes());
    }

    @Override
    public void close() throws IOException {
        try (socket) {
            send(new Messages().terminate());
        }
    }
}
