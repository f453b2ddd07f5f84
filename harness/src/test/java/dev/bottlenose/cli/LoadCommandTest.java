package dev.bottlenose.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bottlenose.evidence.Json;
import dev.bottlenose.load.RawServer;
import dev.bottlenose.result.Percentiles;
import dev.bottlenose.scenario.BadInputException;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.HdrHistogram.Histogram;
import org.HdrHistogram.HistogramLogReader;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import picocli.CommandLine;
import tools.jackson.databind.JsonNode;

class LoadCommandTest {
    private final StringWriter output = new StringWriter();

    @Test
    void takesWrk2sCommandLineAndWritesItsFiles(@TempDir Path folder) throws IOException {
        try (var server =
                new RawServer(e -> e.answer(e.head().matches("(?s)GET /a\\?b=c .*X-Key: a:b\r.*") ? 200 : 400, ""))) {
            Path json = folder.resolve("out.json");
            Path hlog = folder.resolve("out.hlog");
            Path hgrm = folder.resolve("out.hgrm");

            int status = load(
                    "-t2 -c 4 -d1 -R0.2k --latency --timeout 1m",
                    "-H",
                    "X-Key: a:b",
                    "--json=" + json,
                    "--hlog=" + hlog,
                    "--hgrm=" + hgrm,
                    server.uri() + "/a?b=c");

            assertThat(status).as(output.toString()).isZero();
            JsonNode result = Json.MAPPER.readTree(json);
            assertThat(result.get("throughput").doubleValue()).isBetween(100.0, 201.0);
            assertThat(result.get("errors").longValue()).isZero();
            assertThat(result.at("/latencyMicros/p99").longValue()).isPositive();
            try (var log = new HistogramLogReader(hlog.toFile())) {
                assertThat(((Histogram) log.nextIntervalHistogram()).getTotalCount())
                        .isEqualTo(result.get("requests").longValue());
            }
            assertThat(hgrm).content().contains("Percentile");
            assertThat(output.toString()).contains("Percentile", "Requests/sec:", "from the intended send");
        }
    }

    @Test
    void exitsWithOneWhenRequestsFail() throws IOException {
        try (var server = new RawServer(exchange -> exchange.answer(503, ""))) {
            assertThat(load("--duration 200ms", server.uri().toString())).isEqualTo(1);
            assertThat(output.toString()).contains("GET / answered 503", "Requests/sec: 0.00");
        }
    }

    @ParameterizedTest
    @CsvSource({
        "-c0, connections must be", "-c1.5, whole number", "-t0, threads must be", "-d5x, a time such as",
        "-d0, duration must be", "-R0, rate must be", "-Hcolonless, a colon", "--json=/, cannot write"
    })
    void refusesBadInputBeforeAnyLoad(String option, String why) throws IOException {
        try (var server = RawServer.ok()) {
            assertThat(load(option, server.uri().toString())).isEqualTo(2);
            assertThat(output.toString()).contains(why);
            assertThat(server.accepted()).isZero();
        }
    }

    @Test
    void warnsWhenTheDriverWasSaturatedOrLateOrTheRateWasMissed() {
        assertThat(summary(1000, 50, 0.5).warnings()).isEmpty();
        assertThat(summary(1000, 50, 0.99).warnings())
                .singleElement()
                .asString()
                .contains("saturated (99% busy)");
        assertThat(summary(1000, 5000, 0.5).warnings())
                .singleElement()
                .asString()
                .contains("late");
        assertThat(summary(500, 50, 0.5).warnings()).singleElement().asString().contains("not held");
    }

    private static LoadSummary summary(long requests, long lagMicros, double busy) {
        var latency = new Percentiles(9000, 9000, 9000, 9000, 9000);
        var lag = new Percentiles(0, 0, lagMicros, lagMicros, lagMicros);
        return new LoadSummary(requests, 0, Map.of(), null, 1, (double) requests, 1000.0, 0, latency, lag, busy);
    }

    private int load(String words, String... more) {
        List<String> args = new ArrayList<>(List.of(words.split(" ", -1)));
        args.addAll(List.of(more));
        return new CommandLine(new LoadCommand())
                .setOut(new PrintWriter(output))
                .setErr(new PrintWriter(output, true))
                .setExitCodeExceptionMapper(
                        e -> e instanceof BadInputException || e instanceof CommandLine.ParameterException ? 2 : 70)
                .execute(args.toArray(String[]::new));
    }
}
