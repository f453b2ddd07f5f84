package dev.bottlenose.contract;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.bottlenose.evidence.Json;
import dev.bottlenose.rig.Programs;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class VirtualThreadsTest extends Contract {
    @Override
    String variant() {
        return "-virtual";
    }

    /** Quarkus chooses the thread for each endpoint, so this looks at one that is held up in the database too. */
    @ParameterizedTest
    @EnumSource(App.class)
    void servesReadsAndWritesOnVirtualThreads(App kind, @TempDir Path folder) throws SQLException, IOException {
        RunningApp app = apps.get(kind);
        assertThat(app.get("/api/system/info").json().get("virtualThread").asBoolean())
                .isTrue();
        try (Connection rival = app.connect();
                Statement sql = rival.createStatement()) {
            rival.setAutoCommit(false);
            sql.execute("LOCK fruits, webhooks");
            List<CompletableFuture<RunningApp.Reply>> held = List.of(
                    app.send("POST", "/api/webhooks", "{\"source\":\"a\",\"eventType\":\"b\"}"),
                    app.send(app.request("/fruits")));
            await().until(() -> Collections.frequency(app.sessions(), "Lock") == held.size());
            Path dump = folder.resolve("threads.json");
            Programs.run(
                            System.getProperty("java.home") + "/bin/jcmd",
                            Long.toString(app.pid()),
                            "Thread.dump_to_file",
                            "-format=json",
                            dump.toString())
                    .orFail("dump the threads");
            rival.commit();
            assertThat(Json.MAPPER.readTree(Files.readString(dump)).findParents("stack").stream()
                            .filter(thread -> thread.get("stack").toString().contains("org.postgresql")))
                    .hasSize(held.size())
                    .allMatch(thread -> thread.path("virtual").asBoolean(false));
            assertThat(held).map(reply -> reply.join().status()).containsExactly(201, 200);
        }
    }
}
