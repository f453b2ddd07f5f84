package dev.bottlenose.microbench.jmh;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.lang.management.ManagementFactory;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.Properties;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** A crowd fails if a connection is held twice or lost, so every test that closes one also checks the pool. */
@Timeout(60)
class CrowdTest {
    private final Tally tally = new Tally();

    @ParameterizedTest
    @CsvSource({"AGROAL,PLATFORM", "AGROAL,VIRTUAL", "HIKARI,PLATFORM", "HIKARI,VIRTUAL"})
    void aFullPoolHandsConnectionsOff(PoolKind kind, Threads threads) throws Exception {
        run(kind.open(Backend.STUB.login(1000), 4), new Crowd.Shape(4, 32, threads, 200));

        long handoffs = tally.drainHistograms().get(Distribution.HANDOFF).getTotalCount();
        assertThat(handoffs).isGreaterThan(tally.operations.sum() / 10);
        assertThat(tally.wakeUps.sum() - tally.wastedWakeUps.sum()).isEqualTo(handoffs);
        assertThat(tally.holdNanos.sum() / tally.operations.sum()).isGreaterThanOrEqualTo(1_000_000);
    }

    @ParameterizedTest
    @EnumSource
    void nobodyIsWokenWhileConnectionsAreSpare(PoolKind kind) throws Exception {
        run(kind.open(Backend.STUB.login(200), 16), new Crowd.Shape(16, 2, Threads.PLATFORM, 200));

        assertThat(tally.operations.sum()).isGreaterThanOrEqualTo(Crowd.BATCH);
        assertThat(tally.wakeUps.sum()).isZero();
    }

    @ParameterizedTest
    @EnumSource(names = {"AGROAL", "HIKARI"})
    void countsAboutAsManyWakeUpsAsTheJvmCountsParks(PoolKind kind) throws Exception {
        Pool pool = kind.open(Backend.STUB.login(1000), 4);
        try (Crowd crowd = new Crowd(pool, new Crowd.Shape(4, 32, Threads.PLATFORM, 200), tally)) {
            awaitBatches(crowd);
            long parks = 0;
            for (var thread : ManagementFactory.getThreadMXBean().dumpAllThreads(false, false, 0)) {
                parks += thread.getThreadName().startsWith("client-") ? thread.getWaitedCount() : 0;
            }
            long sleeps = 2 * tally.operations.sum();

            assertThat((double) (parks - sleeps) / tally.wakeUps.sum()).isBetween(0.5, 2.0);
        }
    }

    @Test
    void catchesAPoolThatLendsOneConnectionToTwoClients() {
        Pool broken = new Stubs() {
            @Override
            public Connection borrow(Client client) {
                return Client.CURRENT.isBound() ? shared : fresh();
            }
        };

        assertThatThrownBy(() -> run(broken, new Crowd.Shape(2, 8, Threads.PLATFORM, 0)))
                .hasMessageContaining("two clients hold one connection");
    }

    @Test
    void catchesAPoolThatLosesAConnection() {
        Pool broken = new Stubs() {
            @Override
            public Connection borrow(Client client) throws SQLException {
                if (client.index == 1 && tally.operations.sum() > 0) {
                    throw new SQLException("none left");
                }
                return fresh();
            }
        };

        assertThatThrownBy(() -> run(broken, new Crowd.Shape(2, 1, Threads.PLATFORM, 0)))
                .hasMessage("the pool has only 1 of 2 connections");
    }

    private void run(Pool pool, Crowd.Shape shape) throws SQLException, InterruptedException {
        try (Crowd crowd = new Crowd(pool, shape, tally)) {
            awaitBatches(crowd);
        }
    }

    private static void awaitBatches(Crowd crowd) throws InterruptedException {
        for (int i = 0; i < 6; i++) {
            crowd.awaitBatch();
        }
    }

    private abstract static class Stubs implements Pool {
        final Connection shared = fresh();

        static Connection fresh() {
            return new StubDriver().connect(StubDriver.PREFIX + 200, new Properties());
        }

        @Override
        public void close() {}
    }
}
