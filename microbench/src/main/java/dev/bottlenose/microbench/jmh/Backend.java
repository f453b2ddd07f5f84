package dev.bottlenose.microbench.jmh;

import java.io.IOException;
import java.io.Reader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Driver;
import java.util.Properties;

/** What is behind the pool. */
public enum Backend {
    /** Level 2. */
    STUB,
    /** Level 3. The latency is not added here, but by the path that the URL leads along. */
    POSTGRES;

    record Login(Class<? extends Driver> driver, String url, String user, String password) {}

    Login login(long latencyMicros) throws IOException {
        if (this == STUB) {
            return new Login(StubDriver.class, StubDriver.PREFIX + latencyMicros, "", "");
        }
        String file = System.getProperty(ForkProperties.DATABASE_FILE);
        if (file == null) {
            throw new IllegalArgumentException("database=POSTGRES needs -D" + ForkProperties.DATABASE_FILE
                    + "=FILE with url, user and password; `bottlenose microbench` provides one");
        }
        Properties login = new Properties();
        try (Reader reader = Files.newBufferedReader(Path.of(file))) {
            login.load(reader);
        }
        return new Login(
                org.postgresql.Driver.class,
                login.getProperty("url", ""),
                login.getProperty("user", ""),
                login.getProperty("password", ""));
    }
}
