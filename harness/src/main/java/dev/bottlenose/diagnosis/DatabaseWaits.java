package dev.bottlenose.diagnosis;

import static dev.bottlenose.diagnosis.Words.say;

import dev.bottlenose.result.Component;
import dev.bottlenose.result.Resource;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;

/** The app's sessions mostly stand in a queue inside PostgreSQL. */
final class DatabaseWaits implements Rule {
    /** With one session waiting on average, what they wait for is hardly ever free. */
    private static final double STANDING_QUEUE = 1;

    /** A disk has no queue of sessions when one of them writes for all, so its use counts as well. */
    private static final double DISK_IN_USE = Capacities.NEARLY_FULL;

    @Override
    public Optional<Finding> apply(Facts facts) {
        return Sessions.of(facts).flatMap(sessions -> {
            double disk = sessions.waiting(DatabaseWaits::isDisk);
            double lock = sessions.waiting(DatabaseWaits::isLock);
            if (disk + lock < sessions.held() / 2) {
                return Optional.empty();
            }
            // Locks are held across a commit, so a busy disk is the cause of the queue for them.
            if (disk >= DISK_IN_USE) {
                return Optional.of(
                        finding(
                                sessions,
                                Resource.DISK,
                                DatabaseWaits::isDisk,
                                "the disk",
                                "Put the database on a faster disk, commit less often, or SET synchronous_commit = off if durability is not under test."));
            }
            return lock < STANDING_QUEUE
                    ? Optional.empty()
                    : Optional.of(
                            finding(
                                    sessions,
                                    Resource.LOCK,
                                    DatabaseWaits::isLock,
                                    "locks",
                                    "Spread the writes over more rows, or shorten the transactions. SELECT query, pg_blocking_pids(pid) FROM pg_stat_activity shows who blocks whom."));
        });
    }

    private static boolean isDisk(String event) {
        return event.startsWith("IO/") || event.equals("LWLock/WALWrite") || event.equals("IPC/BufferIo");
    }

    private static boolean isLock(String event) {
        return !isDisk(event) && event.matches("(Lock|LWLock|BufferPin)/.*");
    }

    private static Finding finding(
            Sessions sessions, Resource resource, Predicate<String> events, String what, String fix) {
        String commonest = sessions.waits().entrySet().stream()
                .filter(wait -> events.test(wait.getKey()))
                .max(Map.Entry.comparingByValue())
                .orElseThrow()
                .getKey();
        return new Finding(
                Component.DATABASE,
                resource,
                say("%.1f sessions wait for %s", sessions.waiting(events), what),
                List.of(say(
                        "Of %.1f sessions in use, %.1f wait for %s, most often at %s. No CPU is saturated.",
                        sessions.held(), sessions.waiting(events), what, commonest)),
                fix);
    }
}
