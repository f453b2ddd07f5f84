package dev.bottlenose.microbench;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SuiteTest {
    private final StringWriter errors = new StringWriter();

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "--forks=0    | --forks must be from 1 to 100, not 0",
                "--forks=many | is not an int",
                "--millis=5   | --millis must be from 100",
                "--levels=1,4 | --levels must be from 1 to 3, not 4",
                "--fulll      | Unknown option"
            })
    void refusesBadInputBeforeWritingAnything(String option, String message) {
        assertThat(run("--out", folder.resolve("run").toString(), option)).isEqualTo(2);
        assertThat(errors.toString()).contains(message);
        assertThat(folder).isEmptyDirectory();
    }

    @Test
    void neverOverwritesASavedRun() throws IOException {
        Path saved = Files.writeString(folder.resolve("jmh.json"), "[]");

        assertThat(run("--out", folder.toString())).isEqualTo(2);
        assertThat(run("--out", saved.toString())).isEqualTo(2);
        assertThat(errors.toString()).contains("is not empty", "is a file");
        assertThat(saved).hasContent("[]");
    }

    private int run(String... args) {
        return Suite.commandLine().setErr(new PrintWriter(errors, true)).execute(args);
    }
}
