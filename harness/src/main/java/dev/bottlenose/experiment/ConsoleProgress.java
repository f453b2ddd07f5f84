package dev.bottlenose.experiment;

import java.io.PrintStream;
import java.time.Duration;
import java.time.Instant;
import java.util.Locale;

/** Progress for people: one line that is rewritten on a terminal, and plain lines elsewhere. */
public final class ConsoleProgress implements Progress {
    /** In a log, a phase that goes on shows a sign of life this often. */
    private static final Duration REPEAT = Duration.ofSeconds(20);

    private static final int TERMINAL_WIDTH = 79;
    private static final String CLEAR_LINE = "\r\u001b[K";

    private final PrintStream out;
    private final boolean terminal;
    private String lastPhase = "";
    private Instant lastLine = Instant.MIN;

    public ConsoleProgress(PrintStream out, boolean terminal) {
        this.out = out;
        this.terminal = terminal;
    }

    @Override
    public void status(String phase, String detail, Duration left) {
        String line = String.format(
                        Locale.ROOT,
                        "[about %d:%02d left] %s%s",
                        left.toMinutes(),
                        left.toSecondsPart(),
                        phase,
                        detail.isEmpty() ? "" : ": " + detail)
                .replaceAll("\\p{Cc}", " ");
        if (terminal) {
            out.print(CLEAR_LINE + line.substring(0, Math.min(line.length(), TERMINAL_WIDTH)));
            out.flush();
        } else if (!phase.equals(lastPhase) || Instant.now().isAfter(lastLine.plus(REPEAT))) {
            out.println(line);
            lastPhase = phase;
            lastLine = Instant.now();
        }
    }

    @Override
    public void print(String text) {
        out.print((terminal ? CLEAR_LINE : "") + (text.isEmpty() ? "" : text.stripTrailing() + "\n"));
        out.flush();
    }
}
