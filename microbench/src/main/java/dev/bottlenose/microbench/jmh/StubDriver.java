package dev.bottlenose.microbench.jmh;

import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.sql.Connection;
import java.sql.Driver;
import java.sql.DriverPropertyInfo;
import java.sql.PreparedStatement;
import java.sql.SQLFeatureNotSupportedException;
import java.util.Properties;
import java.util.logging.Logger;
import org.jspecify.annotations.Nullable;

/** A database that is nothing but latency: with {@code jdbc:stub:200}, every statement sleeps for 200 µs. */
public final class StubDriver implements Driver {
    static final String PREFIX = "jdbc:stub:";

    @Override
    public Connection connect(String url, Properties info) {
        return proxy(Connection.class, new Answers(Long.parseLong(url.substring(PREFIX.length()))));
    }

    private static <T> T proxy(Class<T> type, Answers answers) {
        return type.cast(Proxy.newProxyInstance(StubDriver.class.getClassLoader(), new Class<?>[] {type}, answers));
    }

    private record Answers(long latencyMicros) implements InvocationHandler {
        @Override
        @SuppressWarnings("ReferenceEquality")
        public @Nullable Object invoke(Object self, Method method, Object[] arguments) {
            return switch (method.getName()) {
                case "execute" -> {
                    Sleep.atLeastMicros(latencyMicros);
                    yield true;
                }
                case "prepareStatement" -> proxy(PreparedStatement.class, this);
                case "unwrap" -> self;
                case "hashCode" -> System.identityHashCode(self);
                case "equals" -> self == arguments[0];
                case "toString" -> PREFIX + latencyMicros;
                case "isValid", "getAutoCommit" -> true;
                case "isClosed", "isReadOnly" -> false;
                case "getTransactionIsolation" -> Connection.TRANSACTION_READ_COMMITTED;
                default -> method.getReturnType() == int.class ? (Object) 0 : null;
            };
        }
    }

    @Override
    public boolean acceptsURL(String url) {
        return url.startsWith(PREFIX);
    }

    @Override
    public DriverPropertyInfo[] getPropertyInfo(String url, Properties info) {
        return new DriverPropertyInfo[0];
    }

    @Override
    public int getMajorVersion() {
        return 1;
    }

    @Override
    public int getMinorVersion() {
        return 0;
    }

    @Override
    public boolean jdbcCompliant() {
        return false;
    }

    @Override
    public Logger getParentLogger() throws SQLFeatureNotSupportedException {
        throw new SQLFeatureNotSupportedException();
    }
}
