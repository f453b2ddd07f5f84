package dev.bottlenose.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.bottlenose.evidence.Journal;
import dev.bottlenose.report.ResultFile;
import dev.bottlenose.report.Results;
import dev.bottlenose.rig.Command;
import dev.bottlenose.rig.Programs;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.zip.GZIPInputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Saved runs come from other people's machines. */
class DamagedRunTest {
    @TempDir
    private Path folder;

    @ParameterizedTest
    @CsvSource({
        "result.json, deep",
        "result.json, long",
        "result.json, wide",
        "evidence.jsonl, deep",
        "evidence.jsonl, long",
        "evidence.jsonl, wide",
        "shop.yaml, deep",
        "shop.yaml, long"
    })
    void aHugeOrDeepFileIsRefusedInASmallHeap(String name, String shape) throws IOException {
        String start = name.equals(Journal.FILE) ? "{\"entry\":\"Setup\",\"cells\":" : "{\"format\":1,\"cells\":";
        Path file = Files.writeString(
                folder.resolve(name),
                start
                        + switch (shape) {
                            case "deep" -> "[".repeat(500_000);
                            case "long" -> "[{\"app\":\"" + "x".repeat(40 << 20);
                            default -> "[" + "{},".repeat(13 << 20);
                        });
        Programs.Output refusal = Programs.run(Command.java(
                "harness",
                Main.class,
                List.of("-Xmx256m", "-XX:TieredStopAtLevel=1"),
                name.endsWith(".yaml") ? List.of("run", file.toString()) : List.of("report", folder.toString())));
        assertThat(refusal.status()).as(refusal.text()).isEqualTo(2);
        assertThat(refusal.text()).contains(name).hasSizeLessThan(1000);
    }

    @Test
    void aResultWithoutEvidenceIsDrawnAndKeepsKeysOfALaterRelease() throws IOException {
        ResultFile.write(Results.of(Results.cell("shop", "host", 1, 100)), folder);
        Path file = folder.resolve(ResultFile.NAME);
        String later = Files.readString(file).replaceFirst("\\{", "{\"later\": 1,");
        Files.writeString(file, later);

        assertThat(Main.commandLine()
                        .setOut(new PrintWriter(new StringWriter()))
                        .execute("report", folder.toString()))
                .isZero();

        assertThat(folder.resolve("summary.md")).content().contains("shop");
        assertThat(file).content(UTF_8).isEqualTo(later);
    }

    @Test
    void evidenceThatLacksAFieldIsDrawnOrRefusedButNeverCrashes() throws IOException {
        String whole;
        try (InputStream in =
                new GZIPInputStream(SavedFormatTest.class.getResourceAsStream("format-1/" + Journal.FILE + ".gz"))) {
            whole = new String(in.readAllBytes(), UTF_8);
        }
        List<String> keys = new ArrayList<>(Pattern.compile("\"\\w+\":")
                .matcher(whole)
                .results()
                .map(MatchResult::group)
                .distinct()
                .toList());
        Collections.shuffle(keys, new Random(1));
        for (String key : keys.subList(0, 25)) {
            Files.writeString(folder.resolve(Journal.FILE), whole.replace(key, "\"other\":"));
            StringWriter printed = new StringWriter();
            PrintWriter writer = new PrintWriter(printed, true);
            Main.commandLine().setOut(writer).setErr(writer).execute("report", folder.toString());
            assertThat(printed.toString()).as(key).isNotEmpty().doesNotContain("\tat ");
            Files.deleteIfExists(folder.resolve(ResultFile.NAME));
        }
    }
}
