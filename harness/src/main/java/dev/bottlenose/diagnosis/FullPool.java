package dev.bottlenose.diagnosis;

import static dev.bottlenose.diagnosis.Words.micros;
import static dev.bottlenose.diagnosis.Words.say;
import static java.util.Objects.requireNonNullElse;

import dev.bottlenose.evidence.Readings;
import dev.bottlenose.result.Bound;
import dev.bottlenose.result.Component;
import dev.bottlenose.result.Resource;
import java.util.List;
import java.util.Optional;

/** Every pooled connection is in use and requests queue for one, so throughput is pool size over hold time. */
final class FullPool implements Rule {

    /**
     * @param source how the numbers are known
     */
    record Pool(double size, double inUse, double waiters, String source) {}

    /** From the app's metrics, or failing that from PostgreSQL's view of its sessions. */
    static Optional<Pool> pool(Facts facts) {
        Double inUse = facts.mean(Readings::pool, Readings.Pool::inUse);
        Double waiters = facts.mean(Readings::pool, Readings.Pool::waiters);
        if (inUse != null && waiters != null) {
            double size = requireNonNullElse(facts.mean(Readings::pool, Readings.Pool::size), inUse);
            return Optional.of(new Pool(size, inUse, waiters, "by the app's metrics"));
        }
        return Sessions.of(facts)
                .filter(sessions -> sessions.connected() > 0)
                .map(sessions -> new Pool(
                        sessions.connected(),
                        sessions.held(),
                        facts.conditions().connections() - sessions.connected(),
                        "as PostgreSQL sees them"));
    }

    static Optional<Bound> bound(Facts facts) {
        return pool(facts)
                .filter(pool -> pool.inUse() > 0 && facts.throughput() > 0)
                .map(pool -> {
                    double utilisation = Math.min(1, pool.inUse() / pool.size());
                    return new Bound(
                            Component.APP,
                            Resource.POOL,
                            "the connection pool",
                            utilisation,
                            facts.throughput() / utilisation);
                });
    }

    @Override
    public Optional<Finding> apply(Facts facts) {
        return pool(facts)
                .filter(pool -> pool.waiters() >= 1 && pool.inUse() >= Capacities.NEARLY_FULL * pool.size())
                .map(pool -> new Finding(
                        Component.APP,
                        Resource.POOL,
                        say("its pool of %.0f is full", pool.size()),
                        List.of(
                                say(
                                        "%.1f of %.0f connections are in use, %s, and %.0f requests have none.",
                                        pool.inUse(), pool.size(), pool.source(), pool.waiters()),
                                say(
                                        "A request holds one for %s. No CPU, lock or round trip explains that.",
                                        micros(1e6 * pool.inUse() / facts.throughput()))),
                        say(
                                "Raise the pool's size (--pool-size %.0f, where the app takes it), or hold connections for less time.",
                                Math.min(2 * pool.size(), pool.size() + pool.waiters()))));
    }
}
