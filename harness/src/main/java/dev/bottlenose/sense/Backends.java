package dev.bottlenose.sense;

import com.google.common.primitives.Doubles;
import dev.bottlenose.rig.RunFailedException;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.apache.commons.statistics.descriptive.Median;

/** Questions about the connections to a PostgreSQL server. */
public final class Backends {
    /** The harness's own connections are told from the app's by their application name. */
    static final String OF_THE_APP = " from pg_stat_activity where datname = ? and backend_type = 'client backend'"
            + " and pid <> pg_backend_pid() and application_name <> 'bottlenose'";

    /** Enough for a steady median on a quick path. */
    private static final int MOST_TRIPS = 200;
    /** On a slow path a few trips are enough, since the delay dwarfs the noise. */
    private static final Duration TRIPS_BUDGET = Duration.ofMillis(300);

    private Backends() {}

    /** The server's ids of the app's backends. A new connection has a new id. They are not for signals. */
    public static Set<Integer> of(Connection postgres, String database) {
        Set<Integer> pids = new HashSet<>();
        try {
            Rows.each(postgres, "select pid" + OF_THE_APP, List.of(database), row -> pids.add(row.getInt(1)));
        } catch (SQLException e) {
            throw new RunFailedException("PostgreSQL did not list its sessions: " + e.getMessage(), e);
        }
        return pids;
    }

    /** The median time that an empty query takes over this connection, which should be otherwise idle. */
    public static Duration roundTrip(Connection connection) {
        List<Long> nanos = new ArrayList<>();
        long deadline = System.nanoTime() + TRIPS_BUDGET.toNanos();
        try (PreparedStatement empty = connection.prepareStatement("")) {
            do {
                long sent = System.nanoTime();
                empty.execute();
                nanos.add(System.nanoTime() - sent);
            } while (nanos.size() < MOST_TRIPS && System.nanoTime() - deadline < 0);
        } catch (SQLException e) {
            throw new RunFailedException("PostgreSQL did not answer an empty query: " + e.getMessage(), e);
        }
        return Duration.ofNanos(Math.round(Median.withDefaults().evaluate(Doubles.toArray(nanos))));
    }
}
