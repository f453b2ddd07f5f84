package dev.bottlenose.load;

import static dev.bottlenose.load.Loads.GET;
import static dev.bottlenose.load.Loads.closed;
import static dev.bottlenose.load.Loads.run;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.bottlenose.evidence.ErrorKind;
import dev.bottlenose.evidence.Traffic;
import dev.bottlenose.rig.Command;
import dev.bottlenose.rig.Processes;
import dev.bottlenose.rig.RunFailedException;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.KeyStore;
import java.time.Duration;
import javax.net.ssl.KeyManagerFactory;
import javax.net.ssl.SSLContext;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What needs a driver's process to itself. */
class DriverProcessTest {
    private Processes processes;

    @BeforeEach
    void start(@TempDir Path logs) {
        processes = new Processes(logs);
    }

    @AfterEach
    void stop() {
        processes.close();
    }

    @Test
    void aDriverThatDiesFailsTheWindowWithoutWaitingForItsEnd() throws IOException {
        try (var server = RawServer.ok();
                Driver driver = NettyDriver.start(processes, 1)) {
            Load hour = Loads.open(server.uri(), GET, 10, Duration.ofHours(1));

            assertThatThrownBy(() -> driver.run(hour, driver.handle()::destroyForcibly, () -> {}))
                    .isInstanceOf(RunFailedException.class)
                    .hasMessageContaining("netty-driver ended with exit status 137");
        }
    }

    @Test
    void aDriverThatHangsIsGivenUp() throws IOException {
        Command mute = Command.of("mute", "sh", "-c", "echo ready; exec sleep 60");
        try (var server = RawServer.ok();
                Driver driver = new PipedDriver(processes, mute, Loads.BRIEF) {}) {
            URI target = server.uri();
            Load load = new Load(target, GET, 1, null, Duration.ZERO, Loads.BRIEF, Loads.BRIEF, 1);

            assertThatThrownBy(() -> run(driver, load))
                    .isInstanceOf(RunFailedException.class)
                    .hasMessageContaining("mute hangs");
        }
    }

    @Test
    void aSelfSignedCertificateIsRefusedUnlessAnyIsAccepted() throws IOException, GeneralSecurityException {
        try (Driver careful = NettyDriver.start(processes, 1);
                Driver trusting = NettyDriver.start(processes, 1, Certificates.ACCEPT_ANY);
                var server =
                        new RawServer(selfSigned().getServerSocketFactory(), e -> e.answer(200, "x".repeat(50_000)))) {
            Traffic refused = run(careful, closed(server.uri(), GET));
            assertThat(refused.errors()).containsOnlyKeys(ErrorKind.CONNECT);
            assertThat(refused.firstError()).contains("certification path");
            assertThat(server.requests()).isZero();

            Traffic accepted = run(trusting, closed(server.uri(), GET));
            assertThat(accepted.errors()).isEmpty();
            assertThat(accepted.sent()).isPositive().isEqualTo(server.requests());
        }
    }

    private SSLContext selfSigned() throws IOException, GeneralSecurityException {
        Path file = processes.scratch().resolve("server.p12");
        String keytool =
                Path.of(System.getProperty("java.home"), "bin", "keytool").toString();
        String password = "throwaway";
        Command generate = Command.of(
                "keytool",
                keytool,
                "-genkeypair",
                "-keyalg",
                "EC",
                "-dname",
                "CN=localhost",
                "-storepass",
                password,
                "-keystore",
                file.toString());
        assertThat(processes.start(generate).awaitExit(Duration.ofMinutes(1))).hasValue(0);
        var keys = KeyManagerFactory.getInstance(KeyManagerFactory.getDefaultAlgorithm());
        keys.init(KeyStore.getInstance(file.toFile(), password.toCharArray()), password.toCharArray());
        SSLContext context = SSLContext.getInstance("TLS");
        context.init(keys.getKeyManagers(), null, null);
        return context;
    }
}
