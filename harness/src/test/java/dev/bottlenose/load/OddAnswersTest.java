package dev.bottlenose.load;

import static dev.bottlenose.load.Loads.BRIEF;
import static dev.bottlenose.load.Loads.GET;
import static dev.bottlenose.load.Loads.PATIENT;
import static dev.bottlenose.load.Loads.closed;
import static java.time.Duration.ZERO;
import static java.time.Duration.ofMillis;
import static org.assertj.core.api.Assertions.assertThat;

import dev.bottlenose.evidence.ErrorKind;
import dev.bottlenose.evidence.Traffic;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.net.URI;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** The Netty driver against servers that answer in every way, or not at all. */
class OddAnswersTest extends WarmDriver {
    static Stream<Arguments> answers() {
        return Stream.of(
                answer(
                        "chunked",
                        e -> e.write("HTTP/1.1 200\r\nTransfer-Encoding: chunked\r\n\r\n1\r\na\r\n0\r\n\r\n")),
                answer("large", e -> e.answer(200, "x".repeat(1 << 20))),
                answer("ended by close", e -> {
                    e.write("HTTP/1.1 200 OK\r\n\r\nbody");
                    e.socket().close();
                }),
                answer("announced close", e -> e.write("HTTP/1.1 204\r\nConnection: close\r\n\r\n")));
    }

    @ParameterizedTest
    @MethodSource("answers")
    void readsEveryKindOfBody(RawServer.Handler handler) throws IOException {
        try (var server = new RawServer(handler)) {
            Traffic traffic = run(closed(server.uri(), GET));

            assertThat(traffic.errors()).isEmpty();
            assertThat(traffic.successes()).isPositive();
            assertThat(traffic.sent()).isEqualTo(server.requests());
        }
    }

    static Stream<Arguments> faults() {
        return Stream.of(
                fault("500", ErrorKind.STATUS, e -> e.answer(500, "")),
                fault("garbage", ErrorKind.PROTOCOL, e -> e.write("SSH-2.0")),
                fault("too long", ErrorKind.PROTOCOL, e -> e.write("HTTP/1.1 200\r\nContent-Length: 1\r\n\r\nab")),
                fault("silent", ErrorKind.TIMEOUT, _ -> {}),
                fault("hangs up", ErrorKind.CLOSED, e -> e.socket().close()),
                fault("cut short", ErrorKind.CLOSED, e -> {
                    e.write("HTTP/1.1 200\r\nContent-Length: 9\r\n\r\nab");
                    e.socket().close();
                }),
                fault("endless", ErrorKind.TIMEOUT, e -> {
                    e.write("HTTP/1.1 200\r\n\r\n");
                    while (true) {
                        e.write("x".repeat(10_000));
                    }
                }));
    }

    @ParameterizedTest
    @MethodSource("faults")
    void countsEachFaultAsItsOwnKindAndNeverAsThroughput(ErrorKind kind, RawServer.Handler handler) throws IOException {
        try (var server = new RawServer(handler)) {
            var timeout = kind == ErrorKind.TIMEOUT ? BRIEF : PATIENT;
            Traffic traffic = run(new Load(server.uri(), GET, 2, null, ZERO, ofMillis(100), timeout, 1));

            assertThat(traffic.errors()).isEqualTo(Map.of(kind, traffic.sent()));
            assertThat(traffic.firstError()).startsWith("GET / ");
            assertThat(traffic.successes()).isZero();
        }
    }

    @Test
    void aRefusedConnectionIsAConnectErrorAndNoBusyLoop() throws IOException {
        try (var bound = new Socket()) {
            bound.bind(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0));
            Traffic traffic = run(closed(URI.create("http://127.0.0.1:" + bound.getLocalPort()), GET));

            assertThat(traffic.errors()).containsOnlyKeys(ErrorKind.CONNECT);
            assertThat(traffic.errorCount()).isLessThan(1000);
            assertThat(traffic.firstError()).contains("Connection refused");
            assertThat(traffic.sent()).isZero();
        }
    }

    private static Arguments answer(String name, RawServer.Handler handler) {
        return Arguments.argumentSet(name, handler);
    }

    private static Arguments fault(String name, ErrorKind kind, RawServer.Handler handler) {
        return Arguments.argumentSet(name, kind, handler);
    }
}
