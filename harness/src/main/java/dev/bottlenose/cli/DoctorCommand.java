package dev.bottlenose.cli;

import dev.bottlenose.doctor.Doctor;
import dev.bottlenose.doctor.Finding;
import java.io.PrintWriter;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

/** Findings are advice, so the exit status is 0 whatever they are. */
@Command(
        name = "doctor",
        mixinStandardHelpOptions = true,
        description = "Says what will distort a benchmark on this machine, and how to fix it. Changes nothing.")
public final class DoctorCommand implements Callable<Integer> {
    @Spec
    @SuppressWarnings("NullAway.Init") // picocli sets it.
    private CommandSpec spec;

    @Override
    public Integer call() {
        PrintWriter out = spec.commandLine().getOut();
        Doctor.examine().stream().flatMap(finding -> lines(finding).stream()).forEach(out::println);
        out.flush();
        return 0;
    }

    private static List<String> lines(Finding finding) {
        return switch (finding) {
            case Finding.Fine(String topic, String observation) -> List.of(line("ok", topic, observation));
            case Finding.Unknown(String topic, String reason) -> List.of(line("unknown", topic, reason));
            case Finding.Warning(String topic, String observation, String consequence, String fix) ->
                List.of(line("WARNING", topic, observation), line("", "", consequence), line("", "", "Fix: " + fix));
        };
    }

    /** Other processes choose their own names, and those must not steer the terminal. */
    private static String line(String status, String topic, String text) {
        return String.format(Locale.ROOT, "%-8s %-16s %s", status, topic, text.replaceAll("\\p{Cc}", "?"));
    }
}
