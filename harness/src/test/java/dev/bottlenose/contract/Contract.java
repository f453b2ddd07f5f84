package dev.bottlenose.contract;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bottlenose.evidence.Route;
import dev.bottlenose.rig.Database;
import dev.bottlenose.rig.Processes;
import dev.bottlenose.scenario.Engine;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.io.TempDir;

/** Both packaged apps, running on real PostgreSQL. {@code -Dcontract.runtime=native} takes their executables. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
abstract class Contract {
    static final String RUNTIME = System.getProperty("contract.runtime", "jvm");

    final Map<App, RunningApp> apps = new EnumMap<>(App.class);
    Database database;
    private Processes processes;

    /** What follows the framework in the name of the variant under test. */
    String variant() {
        return RUNTIME.equals("jvm") ? "" : "-" + RUNTIME;
    }

    @BeforeAll
    void start(@TempDir Path logs) {
        processes = new Processes(logs);
        database = Database.start(processes, new Database.Options(Engine.EMBEDDED, null, 20, Set.of(Route.HOST)));
        Stream.of(App.values())
                .forEach(app -> apps.put(
                        app, new RunningApp(app.name().toLowerCase(Locale.ROOT) + variant(), processes, database)));
        apps.values().forEach(RunningApp::awaitHealthy);
        // Caches the stores.
        apps.values().forEach(app -> app.get("/fruits"));
    }

    @AfterAll
    void stop() {
        apps.values().forEach(RunningApp::close);
        processes.close();
    }

    static void assertRefused(RunningApp.Reply reply, int status) {
        assertThat(reply.status()).as(reply.body()).isEqualTo(status);
        assertThat(reply.json().propertyNames()).containsExactly("status", "reason");
        assertThat(reply.json().get("status").asInt()).isEqualTo(status);
        assertThat(reply.json().get("reason").asString()).isNotBlank();
    }
}
