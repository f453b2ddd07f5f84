package dev.bottlenose.microbench.jmh;

import com.zaxxer.hikari.HikariConfig;
import com.zaxxer.hikari.HikariDataSource;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.concurrent.SynchronousQueue;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** HikariCP as the Spring app has it. */
final class HikariPool implements Pool {
    private final HikariDataSource source;

    HikariPool(Backend.Login login, int size) {
        HikariConfig configuration = new HikariConfig();
        configuration.setMaximumPoolSize(size);
        configuration.setMinimumIdle(size);
        configuration.setConnectionTimeout(TIMEOUT.toMillis());
        configuration.setMaxLifetime(0);
        configuration.setDriverClassName(login.driver().getName());
        configuration.setJdbcUrl(login.url());
        configuration.setUsername(login.user());
        configuration.setPassword(login.password());
        source = new HikariDataSource(configuration);
        new PrivateField(source.getHikariPoolMXBean(), "connectionBag")
                .then("handoffQueue")
                .replaceWith(new CountingQueue());
    }

    @Override
    public Connection borrow(Client client) throws SQLException {
        return source.getConnection();
    }

    @Override
    public void close() {
        source.close();
    }

    @SuppressWarnings("serial")
    private static final class CountingQueue extends SynchronousQueue<Object> {
        CountingQueue() {
            super(true);
        }

        @Override
        public @Nullable Object poll(long timeout, TimeUnit unit) throws InterruptedException {
            Client.countWait();
            return super.poll(timeout, unit);
        }
    }
}
