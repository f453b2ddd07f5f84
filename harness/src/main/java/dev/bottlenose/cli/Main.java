package dev.bottlenose.cli;

import dev.bottlenose.experiment.Experiment;
import dev.bottlenose.rig.RunFailedException;
import dev.bottlenose.rig.UnavailableException;
import dev.bottlenose.scenario.BadInputException;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import picocli.AutoComplete;
import picocli.CommandLine;
import picocli.CommandLine.Command;

/** {@code ./bottlenose}. */
@Command(
        name = "bottlenose",
        description = "Benchmarks HTTP services on this machine and says what limited every number.",
        mixinStandardHelpOptions = true,
        versionProvider = Main.Version.class,
        exitCodeListHeading = "%nExit status:%n",
        exitCodeList = {
            "0:done",
            "1:done, but a result has a problem or failed a gate",
            "2:bad input",
            "3:this machine cannot run it"
        },
        footer = {
            "%nExamples:",
            "  bottlenose run --quick        a first look at Quarkus against Spring",
            "  bottlenose run shop.yaml      your own service",
            "  bottlenose doctor             what would distort a benchmark here",
            "  source <(bottlenose generate-completion)"
        },
        subcommands = {
            RunCommand.class,
            LoadCommand.class,
            WatchCommand.class,
            ReportCommand.class,
            CompareCommand.class,
            DoctorCommand.class,
            ListCommand.class,
            ImageCommand.class,
            AutoComplete.GenerateCompletion.class
        })
public final class Main {
    /** Where results go that were given no folder. */
    static final Path RESULTS = Path.of("bottlenose-results");

    static final int PROBLEM = 1;
    private static final int BAD_INPUT = 2;
    private static final int UNAVAILABLE = 3;

    private Main() {}

    public static void main(String[] args) {
        System.exit(commandLine().execute(args));
    }

    static CommandLine commandLine() {
        return new CommandLine(new Main())
                .setExpandAtFiles(false)
                .setInterpolateVariables(false)
                .setUsageHelpAutoWidth(true)
                .setParameterExceptionHandler((error, _) -> {
                    PrintWriter err = error.getCommandLine().getErr();
                    err.println(error.getMessage());
                    if (!CommandLine.UnmatchedArgumentException.printSuggestions(error, err)) {
                        err.println(
                                "See " + error.getCommandLine().getCommandSpec().qualifiedName() + " --help.");
                    }
                    return BAD_INPUT;
                })
                .setExecutionExceptionHandler((error, command, _) -> {
                    int status = switch (error) {
                        case BadInputException _ -> BAD_INPUT;
                        case UnavailableException _, UncheckedIOException _ -> UNAVAILABLE;
                        case RunFailedException _ -> PROBLEM;
                        default -> throw error;
                    };
                    command.getErr().println(error.getMessage());
                    return status;
                });
    }

    static final class Version implements CommandLine.IVersionProvider {
        @Override
        public String[] getVersion() {
            return new String[] {"Bottlenose " + Experiment.version()};
        }
    }
}
