package dev.bottlenose.sense;

import dev.bottlenose.evidence.Readings.Sessions;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.postgresql.PGConnection;

/** What the app's sessions are doing, from {@code pg_stat_activity}. */
final class SessionSensor {
    /** A session that waits for its client is held by the app or the path, whatever its state says. */
    private static final String QUERY = """
            select case when state like 'idle in%' or state = 'active' and wait_event_type = 'Client' then 'held'
                        when state <> 'active' or wait_event_type = 'Activity' then 'idle'
                        else coalesce(wait_event_type || '/' || wait_event, 'running') end, count(*)
            """ + Backends.OF_THE_APP + " and state is not null group by 1";

    private final Gauge<Map<String, Integer>> activity;
    private final Optional<Counter> ownBackend;

    SessionSensor(Window window, Cast cast, Connection postgres, String database) {
        activity = window.gauge(() -> sample(postgres, database));
        ownBackend =
                backendOf(postgres, window.kernel(), cast).map(pid -> window.counter("/proc/" + pid + "/schedstat"));
    }

    private static Optional<Long> backendOf(Connection postgres, Kernel kernel, Cast cast) {
        try {
            Optional<Long> inner =
                    Optional.of((long) postgres.unwrap(PGConnection.class).getBackendPID());
            return cast.otherBackends().stream()
                    .filter(pid ->
                            ProcStatus.innerPid(ProcStatus.read(kernel, pid)).equals(inner))
                    .findFirst();
        } catch (SQLException e) {
            return Optional.empty();
        }
    }

    private static Map<String, Integer> sample(Connection postgres, String database) throws SQLException {
        Map<String, Integer> sessions = new HashMap<>();
        Rows.each(postgres, QUERY, List.of(database), row -> sessions.put(row.getString(1), row.getInt(2)));
        return sessions;
    }

    @Nullable
    Sessions read() {
        List<Map<String, Integer>> samples = activity.values();
        if (samples.isEmpty()) {
            return null;
        }
        Map<String, Double> means = new TreeMap<>();
        samples.forEach(sample ->
                sample.forEach((state, count) -> means.merge(state, (double) count / samples.size(), Double::sum)));
        double connected =
                means.values().stream().mapToDouble(Double::doubleValue).sum();
        double running = means.getOrDefault("running", 0.0);
        double held = means.getOrDefault("held", 0.0);
        means.keySet().removeAll(Set.of("running", "held", "idle"));
        return new Sessions(samples.size(), connected, running, held, means);
    }

    /** What answering the samples cost the server. */
    double serverSeconds() {
        return ownBackend
                        .flatMap(schedstat -> schedstat.growth(
                                text -> Fields.words(text).stream().findFirst().map(Long::valueOf)))
                        .orElse(0L)
                / 1e9;
    }
}
