package dev.bottlenose.microbench.jmh;

import io.agroal.api.AgroalDataSource;
import io.agroal.api.cache.Acquirable;
import io.agroal.api.cache.ConnectionCache;
import io.agroal.api.configuration.AgroalConnectionPoolConfiguration.ConnectionValidator;
import io.agroal.api.configuration.supplier.AgroalDataSourceConfigurationSupplier;
import io.agroal.api.security.NamePrincipal;
import io.agroal.api.security.SimplePassword;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Duration;
import java.util.concurrent.LinkedTransferQueue;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** Agroal as the Quarkus app has it, short of the transaction manager, which has no part in a handoff. */
final class AgroalPool implements Pool {
    static final Duration VALIDATE_AFTER_IDLE = Duration.ofMillis(500);

    private final AgroalDataSource source;

    AgroalPool(Backend.Login login, int size) throws SQLException {
        var configuration = new AgroalDataSourceConfigurationSupplier();
        configuration
                .connectionPoolConfiguration()
                .initialSize(size)
                .minSize(size)
                .maxSize(size)
                .acquisitionTimeout(TIMEOUT)
                .idleValidationTimeout(VALIDATE_AFTER_IDLE)
                .validationTimeout(Duration.ofMinutes(2))
                .reapTimeout(Duration.ofMinutes(5))
                .connectionValidator(ConnectionValidator.defaultValidator())
                .connectionCache(new PlatformThreadCache())
                .connectionFactoryConfiguration()
                .trackJdbcResources(true)
                .connectionProviderClass(login.driver())
                .jdbcUrl(login.url())
                .principal(new NamePrincipal(login.user()))
                .credential(new SimplePassword(login.password()));
        source = new io.agroal.pool.DataSource(configuration.get());
        new PrivateField(source, "connectionPool").then("handlerTransferQueue").replaceWith(new CountingQueue());
    }

    @Override
    public Connection borrow(Client client) throws SQLException {
        return source.getConnection();
    }

    @Override
    public void close() {
        source.close();
    }

    /** The policy of Quarkus's cache: a worker tries its last connection first, and a virtual thread has none. */
    private static final class PlatformThreadCache implements ConnectionCache {
        @SuppressWarnings("ThreadLocalUsage") // Each pool has its own cache.
        private final ThreadLocal<Acquirable> last = new ThreadLocal<>();

        @Override
        public @Nullable Acquirable get() {
            Acquirable connection = Thread.currentThread().isVirtual() ? null : last.get();
            return connection != null && connection.acquire() ? connection : null;
        }

        @Override
        public void put(Acquirable connection) {
            if (!Thread.currentThread().isVirtual()) {
                last.set(connection);
            }
        }

        @Override
        public void reset() {
            last.remove();
        }
    }

    @SuppressWarnings("serial")
    private static final class CountingQueue extends LinkedTransferQueue<Object> {
        @Override
        public @Nullable Object poll(long timeout, TimeUnit unit) throws InterruptedException {
            Client.countWait();
            return super.poll(timeout, unit);
        }
    }
}
