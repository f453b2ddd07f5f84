package dev.bottlenose.sense;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.bottlenose.evidence.Readings;
import dev.bottlenose.scenario.CpuList;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.PropertyDefaults;
import net.jqwik.api.constraints.AlphaChars;
import net.jqwik.api.constraints.Chars;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.LongRange;
import net.jqwik.api.constraints.Size;
import net.jqwik.api.constraints.StringLength;

/** The parsers of what the kernel and the JVM write. */
@PropertyDefaults(tries = 200)
class KernelFormatsTest {
    @Property(seed = "1")
    void aProcessNameCannotShiftTheCountersAfterIt(
            @ForAll @Chars({'(', ')', ' ', '\n', '7', 'S', 'é'}) @StringLength(max = 15) String name,
            @ForAll @LongRange(max = 1L << 50) long user,
            @ForAll @LongRange(max = 1L << 50) long system) {
        ProcStat stat = ProcStat.of(Optional.of(
                        "9 (" + name + ") S 4 1 1 0 -1 0 90 0 3 0 " + user + " " + system + " 5 6 20 0 8 0 42"))
                .orElseThrow();

        assertThat(stat.name()).isEqualTo(name);
        assertThat(List.of(stat.parent(), stat.majorFaults(), stat.ownTicks(), stat.systemTicks(), stat.reapedTicks()))
                .containsExactly(4L, 3L, user + system, system, 11L);
        assertThat(stat.threads()).isEqualTo(8);
    }

    @Property(seed = "1")
    void aKeyIsNeverTakenForOneThatBeginsOrEndsLikeIt(
            @ForAll Map<@Chars({'a', 'b', '_'}) @StringLength(min = 1, max = 4) String, @LongRange Long> table,
            @ForAll boolean withUnits) {
        String text = table.entrySet().stream()
                .map(line -> withUnits
                        ? line.getKey() + ":\t  " + line.getValue() + " kB"
                        : line.getKey() + " " + line.getValue())
                .collect(joining("\n"));

        table.forEach((key, value) -> assertThat(Fields.number(text, key)).contains(value));
        assertThat(Fields.number(text, "ababa")).isEmpty();
    }

    @Property(seed = "1")
    void aListOfCpusReadsAsItWasWritten(@ForAll @Size(min = 1) Set<@IntRange(max = 300) Integer> cpus) {
        assertThat(ProcStatus.cpus("Cpus_allowed:\tff\nCpus_allowed_list:\t" + CpuList.format(cpus)))
                .isSorted()
                .hasSameElementsAs(cpus);
    }

    @Property(seed = "1")
    void aSocketsEndIsTheSameOverIpv4AndMapped(@ForAll int address, @ForAll @IntRange(max = 65_535) int port) {
        String end = String.format(Locale.ROOT, "%08X:%04X", address, port);

        assertThat(TcpSocket.Endpoint.parse("0000000000000000FFFF0000" + end))
                .isEqualTo(TcpSocket.Endpoint.parse(end))
                .returns(port, TcpSocket.Endpoint::port);
    }

    @Property(seed = "1")
    void aFileOfAnyLengthIsReadWholeAndAgain(
            @ForAll @IntRange(max = 300) int blocks, @ForAll @IntRange(max = 2) int more) throws IOException {
        String text = "x".repeat(512 * blocks + more);
        Path path = Files.writeString(Files.createTempFile("kernel", null), text);
        try (KernelFile file = new KernelFile(path)) {
            assertThat(List.of(file.text(), file.text())).containsOnly(Optional.of(text));
        } finally {
            Files.delete(path);
        }
    }

    @Property(seed = "1")
    void aJvmCounterIsReadExactlyOrNotAtAllFromAFileCutShort(
            @ForAll @AlphaChars @StringLength(min = 1, max = 30) String name,
            @ForAll long value,
            @ForAll @IntRange(max = 120) int length) {
        ByteBuffer file =
                ByteBuffer.allocate(120).putInt(0xcafec0c0).putInt(24, 32).putInt(28, 1);
        file.putInt(32, 64)
                .putInt(36, 20)
                .put(44, (byte) 'J')
                .putInt(48, 56)
                .put(52, name.getBytes(UTF_8))
                .putLong(88, value);

        assertThat(PerfData.sum(file.limit(length), Pattern.compile(name)))
                .isEqualTo(length < 96 ? Optional.empty() : Optional.of(value));
    }

    @Property(seed = "1")
    void aPoolIsReadFromAmongOtherLinesWhateverItsLabels(
            @ForAll @Chars({'{', '}', ' ', ',', '=', '1', 'x'}) String label,
            @ForAll String otherLines,
            @ForAll @IntRange(max = 1000) int inUse) {
        String labels = "{pool=\"" + label + "\"} ";
        String page = otherLines + "\nhikaricp_connections_active" + labels + inUse + ".0\nhikaricp_connections_pending"
                + labels + "2e1\n";

        assertThat(PoolMetrics.busiest(List.of(new Gauge.Sample<>(0, page))))
                .contains(new Readings.Pool(null, inUse, 20));
    }
}
