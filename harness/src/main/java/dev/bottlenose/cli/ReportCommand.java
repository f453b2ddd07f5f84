package dev.bottlenose.cli;

import static java.util.Objects.requireNonNull;

import dev.bottlenose.experiment.SavedRun;
import dev.bottlenose.report.Summary;
import dev.bottlenose.result.Result;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
        name = "report",
        description = "Diagnoses and draws a saved run again, also one that was cut short.",
        mixinStandardHelpOptions = true,
        footer = "%nExample:%n  bottlenose report target/bottlenose")
final class ReportCommand implements Callable<Integer> {
    @Spec
    private @Nullable CommandSpec spec;

    @Parameters(paramLabel = "DIR", description = "The run's folder.")
    private @Nullable Path folder;

    @Override
    public Integer call() {
        return show(SavedRun.report(requireNonNull(folder)), folder, requireNonNull(spec));
    }

    /** Prints the summary, and returns the exit status. */
    static int show(Result result, Path folder, CommandSpec command) {
        command.commandLine()
                .getOut()
                .println(Summary.text(result).stripTrailing() + "\n\nReport: " + folder.resolve("report.html"));
        return result.hasProblems() ? Main.PROBLEM : 0;
    }
}
