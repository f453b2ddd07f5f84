package dev.bottlenose.probe;

import dev.bottlenose.rig.Database;
import dev.bottlenose.rig.RunFailedException;
import java.io.IOException;
import java.sql.SQLException;
import java.util.List;
import java.util.Locale;
import java.util.function.Supplier;

/**
 * The statements that an app issued for some requests. They hold the requests' values, so they are never saved.
 *
 * @param transactions in order; a statement outside any transaction is a list of one
 */
public record Transcript(List<List<Statement>> transactions, long requests) implements Recording {
    /**
     * Listens to one database while requests are sent, then plays what it heard once, to see that it can be replayed.
     *
     * @param sendRequests sends requests to the app one after another, and returns how many it sent
     */
    public static Recording record(Database database, String db, Supplier<Long> sendRequests) {
        database.checkAlive();

        Transcript transcript;
        try (var log = new ServerLog(database);
                var recorder = new Recorder(database, log)) {
            recorder.start();
            long requests = sendRequests.get();
            transcript = new Transcript(recorder.finish(db), requests);
        } catch (SQLException | IOException e) {
            database.checkAlive();
            throw new RunFailedException("Could not record the app's statements: " + e, e);
        }
        if (transcript.requests == 0 || transcript.transactions.isEmpty()) {
            return new Refused("the app issued no statements for these requests");
        }
        // The one kind of lock that a read-only transaction may take, and that the same keys would contend for.
        if (transcript.mentions("pg_advisory_") || transcript.mentions("pg_try_advisory_")) {
            return new Refused("the workload takes advisory locks, and its replays would wait for each other");
        }
        try {
            Replay.rehearse(Login.to(database, db), transcript);
            return transcript;
        } catch (ServerError e) {
            return new Refused(
                    e.is(ServerError.READ_ONLY_TRANSACTION)
                            ? "the workload writes or locks rows, and its replays would collide on the same keys"
                            : "a statement fails outside the app's own session: " + e.getMessage());
        } catch (IOException e) {
            database.checkAlive();
            throw new RunFailedException("Could not replay the app's statements: " + e.getMessage(), e);
        }
    }

    private boolean mentions(String text) {
        return transactions.stream()
                .flatMap(List::stream)
                .anyMatch(statement -> statement.sql().toLowerCase(Locale.ROOT).contains(text));
    }

    @Override
    public String toString() {
        return transactions.size() + " transactions of " + requests + " requests";
    }
}
