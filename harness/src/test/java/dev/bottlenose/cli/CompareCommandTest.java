package dev.bottlenose.cli;

import static dev.bottlenose.report.Results.cell;
import static org.assertj.core.api.Assertions.assertThat;

import dev.bottlenose.report.ResultFile;
import dev.bottlenose.report.Results;
import dev.bottlenose.result.Cell;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import picocli.CommandLine;

class CompareCommandTest {
    private final StringWriter out = new StringWriter();
    private final Cell base = cell("shop", "host", 10, 990, 1000, 1010);

    @TempDir
    Path dir;

    private String run(String name, int day, Cell... cells) {
        ResultFile.write(Results.of("2026-06-0" + day + "T10:00:00Z", List.of(cells)), dir.resolve(name));
        return dir.resolve(name).toString();
    }

    private int compare(String... arguments) {
        return new CommandLine(new CompareCommand())
                .setOut(new PrintWriter(out))
                .execute(arguments);
    }

    private int gate(Cell after) {
        return compare(run("a", 1, base), run("b", 2, after), "--fail-if-slower", "5%");
    }

    @Test
    void putsTheNetworkPathFirst() {
        assertThat(compare(run("a", 1, base), run("b", 2, cell("shop", "pasta", 20, 594, 600, 606))))
                .isZero();
        // Both logarithms have a deviation of 0.01, so the margin is t(4) = 2.776 times 0.01 * sqrt(2/3).
        assertThat(out.toString()).contains("-40% (-41% to -39%)", "Likeliest cause: network path, host → pasta");
    }

    @Test
    void theGateFailsOnlyBeyondTheNoise() {
        assertThat(gate(cell("shop", "host", 10, 790, 800, 810))).isEqualTo(1);
        assertThat(gate(base)).isZero();
        assertThat(gate(cell("shop", "host", 10, 700, 900, 1100))).isZero();
        assertThat(out.toString()).contains("could hide a loss");
    }

    @Test
    void theGateDoesNotPassWhatItCannotJudge() {
        assertThat(gate(cell("shop", "host", 10, 1000))).isEqualTo(2);
        assertThat(compare(
                        run("a", 1, base, cell("shop", "pasta", 10, 5, 6)), run("b", 2, base), "--fail-if-slower=5%"))
                .isEqualTo(2);
        assertThat(out.toString()).contains("no interval", "Only in A: shop on pasta");
    }

    @Test
    void aFolderIsAHistoryInOrderOfTime() {
        run("z", 1, base);
        run("a", 2, cell("shop", "host", 10, 790, 800, 810));
        assertThat(compare(dir.toString(), "--fail-if-slower", "5%")).isEqualTo(1);
        assertThat(dir.resolve("history.html")).content().contains("History of 2 runs", "-20%");
    }
}
