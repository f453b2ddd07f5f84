package dev.bottlenose.scenario;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.common.io.MoreFiles;
import dev.bottlenose.evidence.Conditions;
import dev.bottlenose.evidence.Route;
import dev.bottlenose.evidence.Telemetry;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ScenarioTest {
    private static final String SHOP = """
            apps:
              - name: before
                command: [java, -jar, before.jar]
                env: {PORT: "${port}", DB_URL: "${db.jdbcUrl}", TOKEN: hunter2hunter2}
                ready: /health
            database: {init: schema.sql}
            requests:
              - {method: GET, path: /items, weight: 3}
              - {method: POST, path: /items, body: '{"name": "x"}', weight: 1}
            network: [host]
            connections: 100
            """;

    private static Scenario saved(Path folder, byte[] text) throws IOException {
        Files.writeString(folder.resolve("schema.sql"), "");
        return Scenario.file(Files.write(folder.resolve("shop.yaml"), text));
    }

    private static Scenario saved(Path folder, String text) throws IOException {
        return saved(folder, text.getBytes(UTF_8));
    }

    private static List<Conditions> cells(Plan plan) {
        return plan.sweep().cells(plan.apps(), plan.workloads());
    }

    @Test
    void readsAppsRequestsAndDatabase(@TempDir Path folder) throws IOException {
        Plan plan = saved(folder, SHOP).plan();

        assertThat(plan.apps().getFirst().databaseInit()).containsExactly(folder.resolve("schema.sql"));
        assertThat(plan.apps().getFirst().directory()).isEqualTo(folder);
        assertThat(plan.workload("shop").flows()).extracting(Flow::weight).containsExactly(3, 1);
        assertThat(cells(plan))
                .containsExactly(
                        new Conditions("before", "shop", Route.HOST, 100, null, null, Map.of(), Telemetry.OFF));
    }

    @Test
    void aFileSavedOnWindowsReadsLikeACleanOne(@TempDir Path folder) throws IOException {
        Plan clean = saved(folder, SHOP).plan();
        String windows = "\uFEFF" + SHOP.replace("\n", "\r\n");

        assertThat(saved(folder, windows).plan()).isEqualTo(clean);
        assertThat(saved(folder, windows.getBytes(StandardCharsets.UTF_16LE)).plan())
                .isEqualTo(clean);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            connections: 100 | conections: 100   | shop.yaml:11: unknown key "conections". Did you mean "connections"?
            connections: 100 | connections: 0    | shop.yaml:11: expected a number from 1 to 50000, not "0".
            connections: 100 | duration: 30      | shop.yaml:11: expected a time with its unit
            connections: 100 | network: host     | shop.yaml:11: "network" is given twice.
            connections: 100 | quota: forwarder=1| shop.yaml:11: the host network has no forwarder
            ${port}          | ${prot}           | shop.yaml:4: unknown variable "prot". Did you mean "port"?
            ${port}          | 8080              | shop.yaml:2: "before" is never told where to listen
            schema.sql       | scheme.sql        | scheme.sql does not exist
            ready: /health   | ready: health     | shop.yaml:5: a path starts with /
            method: GET      | method: GTE       | shop.yaml:8: unknown method "GTE". Did you mean "GET"?
            weight: 3}       | weight: 3         | not valid YAML
            ready: /health   | url: http://a:80  | shop.yaml:3: an app with a url is running already
            ready: /health   | image: --rm       | shop.yaml:5: expected an image's name
            init: schema.sql | url: "mysql://a/b"| shop.yaml:6: expected a URL such as postgresql://
            schema.sql       | a.sql, url: b     | shop.yaml:6: the harness never writes to an existing database
            """)
    void aMistakeIsNamedWithItsLine(String right, String wrong, String message, @TempDir Path folder) {
        assertThatThrownBy(() -> saved(folder, SHOP.replace(right, wrong)).plan())
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining(message);
    }

    @Test
    void hugeAndDeepFilesAreRefused(@TempDir Path folder) {
        assertThatThrownBy(() -> saved(folder, "#".repeat(3 << 20))).hasMessageContaining("at most 2 MB");
        assertThatThrownBy(() -> saved(folder, "apps: " + "[".repeat(100_000)))
                .hasMessageContaining("nested more than");
    }

    @Property(seed = "1", tries = 200)
    void aDamagedFileIsReadOrRefusedButNeverCrashes(
            @ForAll @IntRange(max = 300) int from, @ForAll @IntRange(max = 60) int length) throws IOException {
        Path folder = Files.createTempDirectory("scenario");
        try {
            assertThat(cells(saved(
                                    folder,
                                    new StringBuilder(SHOP)
                                            .delete(from, from + length)
                                            .toString())
                            .plan()))
                    .isNotEmpty();
        } catch (BadInputException refusal) {
            assertThat(refusal).hasMessageContaining("shop");
        } finally {
            MoreFiles.deleteRecursively(folder);
        }
    }

    @Test
    void listsMakeASweepAndTheHostNetworkHasNoForwarderQuota() {
        Plan plan = Scenario.fruits()
                .network("host", "relay")
                .with(Option.CONNECTIONS, "10,1k")
                .with(Option.QUOTA, "forwarder=0.1,forwarder=0.2")
                .plan();

        assertThat(cells(plan))
                .hasSize(2 * 2 * 3)
                .filteredOn(cell -> cell.route().isDirect())
                .allMatch(cell -> cell.quota().isEmpty());
        assertThat(plan.sweep().connections()).containsExactly(10, 1000);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "APPS | spring-native-aot | spring-reactive-aot, spring-reactive-native",
                "APPS | quarkus-reactive | only the cache workload. For fruits there are: quarkus, quarkus-aot",
                "TELEMETRY | logs | off, metrics, tracing",
                "LIMITS | memory=1g | Add --containers",
                "START_LIMIT | 1s | Add --starts",
                "OTLP | http://127.0.0.1:4318 | nothing is exported"
            })
    void whatDoesNotFitIsRefusedWithWhatWould(Option option, String value, String message) {
        assertThatThrownBy(() -> Scenario.fruits().with(option, value).plan())
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining(message);
    }

    @Test
    void theCacheRunsWithNoDatabaseUnlessAPathLeadsToOne() {
        Scenario cache = Scenario.fruits().with(Option.WORKLOAD, "cache");
        assertThat(cache.plan().hasDatabase()).isFalse();
        assertThat(cache.network("relay").plan().hasDatabase()).isTrue();
    }

    @Test
    void quickYieldsToWhatWasTyped() {
        assertThat(Scenario.fruits().quick().plan().schedule().launches()).isEqualTo(1);
        assertThat(Scenario.fruits().quick().launches(2).plan().schedule().launches())
                .isEqualTo(2);
    }

    @Test
    void theUsersHeapAndCollectorReplaceOurs() {
        List<String> command = Scenario.fruits()
                .with(Option.JVM_ARGS, "-Xmx256m -XX:+UseZGC '-Dname=two words'")
                .plan()
                .apps()
                .getFirst()
                .command();

        assertThat(command)
                .contains("-Xmx256m", "-XX:+UseZGC", "-Dname=two words")
                .doesNotContain("-Xms512m", "-XX:+UseParallelGC");
    }

    @Test
    void secretsStayOffTheRecord(@TempDir Path folder) throws IOException {
        Plan plan = saved(
                        folder,
                        SHOP.replace(
                                "before.jar]", "before.jar, --password, swordfish, 'http://me:opensesame@localhost']"))
                .with(Option.JVM_ARGS, "-Dapi.token=letmein")
                .plan();

        assertThat(plan.settings() + plan.command() + Secrets.of(plan).mask("it printed hunter2hunter2"))
                .contains("--password ***")
                .doesNotContain("hunter2", "swordfish", "opensesame", "letmein");
    }

    @Test
    void everyBundledScenarioPlans() {
        assertThat(Scenario.bundled().keySet())
                .contains(Scenario.DEFAULT)
                .allSatisfy(
                        name -> assertThat(cells(Scenario.named(name).plan())).isNotEmpty());
    }

    @Test
    void anObjectiveNamesItsPercentileEitherWay() {
        assertThat(Stream.of("p99=20ms", "p999=20ms", "p99.9=20ms")
                        .map(text ->
                                Objective.read(Value.ofOption("--slo", text)).percentile()))
                .containsExactly(99.0, 99.9, 99.9);
    }
}
