package dev.bottlenose.probe;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.postgresql.core.Oid;

/**
 * A transcript encoded once, so that a replay only writes bytes.
 *
 * @param preparations the round trips that a connection makes first
 * @param transactions the round trips of each transaction
 */
record Script(List<byte[]> preparations, List<List<byte[]>> transactions) {
    private static final Pattern PARAMETER = Pattern.compile("\\$(\\d+)");

    /** Asks the server which statements it can prepare, and with which types. That leaves this session prepared. */
    static Script compile(Transcript transcript, Session session) throws IOException {
        List<byte[]> preparations = new ArrayList<>();
        Map<String, Optional<String>> names = new HashMap<>();
        List<List<byte[]>> transactions = new ArrayList<>();
        for (List<Statement> transaction : transcript.transactions()) {
            List<byte[]> trips = new ArrayList<>();
            var trip = new Messages();
            for (Statement statement : transaction) {
                Optional<String> name = names.get(statement.sql());
                if (name == null) {
                    String fresh = "s" + names.size();
                    Optional<byte[]> preparation = prepare(fresh, statement, session);
                    preparation.ifPresent(preparations::add);
                    name = preparation.map(_ -> fresh);
                    names.put(statement.sql(), name);
                }
                if (name.isEmpty()) {
                    trip.query(statement.readOnlySql());
                } else if (statement.opensTransaction()) {
                    // The log does not show round trips. JDBC sends BEGIN along with the next statement, and a
                    // ceiling has to assume the cheaper way.
                    trip.execute(name.get(), statement.values());
                    continue;
                } else {
                    trip.execute(name.get(), statement.values()).sync();
                }
                trips.add(trip.toBytes());
                trip = new Messages();
            }
            transactions.add(trips);
        }
        return new Script(preparations, transactions);
    }

    /** Empty for several commands in one statement, which only the simple protocol takes. */
    private static Optional<byte[]> prepare(String name, Statement statement, Session session) throws IOException {
        // The log has no types. The server infers nearly all, and names each one that it cannot, as in "$1 IS NULL".
        int[] types = new int[statement.values().size()];
        while (true) {
            byte[] parse = new Messages()
                    .parse(name, statement.readOnlySql(), types)
                    .sync()
                    .toBytes();
            try {
                session.roundTrip(parse);
                return Optional.of(parse);
            } catch (ServerError e) {
                if (e.is(ServerError.SYNTAX_ERROR) && types.length == 0) {
                    return Optional.empty();
                }
                Matcher parameter = PARAMETER.matcher(String.valueOf(e.getMessage()));
                int index = e.is(ServerError.INDETERMINATE_TYPE) && parameter.find()
                        ? Integer.parseInt(parameter.group(1)) - 1
                        : types.length;
                if (index >= types.length || types[index] == Oid.TEXT) {
                    throw e;
                }
                types[index] = Oid.TEXT;
            }
        }
    }

    int roundTrips() {
        return transactions.stream().mapToInt(List::size).sum();
    }
}
