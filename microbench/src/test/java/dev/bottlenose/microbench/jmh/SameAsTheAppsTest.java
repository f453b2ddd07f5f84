package dev.bottlenose.microbench.jmh;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.zaxxer.hikari.HikariDataSource;
import io.agroal.pool.DataSource;
import java.io.IOException;
import java.io.Reader;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Properties;
import org.junit.jupiter.api.Test;

/** A pool setting that an app gains or changes fails here, until the benchmark has it too. */
class SameAsTheAppsTest {
    private static final String SIZE = "${POOL_SIZE:" + Pools.APP_POOL_SIZE + "}";

    @Test
    void agroalHasTheQuarkusAppsSettings() throws IOException {
        assertThat(settings("quarkus-app", "quarkus.datasource.jdbc."))
                .isEqualTo(Map.of(
                        "url",
                        "${DB_URL}",
                        // The benchmark's pool starts full, as the app's is once it is warm.
                        "initial-size",
                        "1",
                        "min-size",
                        SIZE,
                        "max-size",
                        SIZE,
                        "acquisition-timeout",
                        Pool.TIMEOUT.toSeconds() + "s",
                        "foreground-validation-interval",
                        AgroalPool.VALIDATE_AFTER_IDLE.toMillis() + "ms"));
    }

    @Test
    void hikariHasTheSpringAppsSettings() throws IOException {
        assertThat(settings("spring-app", "spring.datasource.hikari."))
                .isEqualTo(Map.of(
                        "minimum-idle",
                        SIZE,
                        "maximum-pool-size",
                        SIZE,
                        "connection-timeout",
                        String.valueOf(Pool.TIMEOUT.toMillis()),
                        "max-lifetime",
                        "0"));
    }

    @Test
    void thePoolsAreTheVersionsInTheBuiltApps() throws URISyntaxException {
        Path quarkus = Path.of("../quarkus-app/target/quarkus-app/lib/main");
        Path spring = Path.of("../spring-app/target/spring-app/lib");
        assumeTrue(
                System.getenv("CI") != null || (Files.exists(quarkus) && Files.exists(spring)),
                "needs the packaged apps");

        assertThat(quarkus.resolve("io.agroal." + jarOf(DataSource.class))).exists();
        assertThat(spring.resolve(jarOf(HikariDataSource.class))).exists();
    }

    private static Path jarOf(Class<?> type) throws URISyntaxException {
        return Path.of(type.getProtectionDomain().getCodeSource().getLocation().toURI())
                .getFileName();
    }

    private static Map<String, String> settings(String app, String prefix) throws IOException {
        Properties all = new Properties();
        String file = app.startsWith("quarkus") ? "application-database.properties" : "application.properties";
        try (Reader reader = Files.newBufferedReader(Path.of("..", app, "src/main/resources", file))) {
            all.load(reader);
        }
        Map<String, String> settings = new HashMap<>();
        all.stringPropertyNames().stream()
                .filter(key -> key.startsWith(prefix))
                .forEach(key -> settings.put(key.substring(prefix.length()), all.getProperty(key)));
        return settings;
    }
}
