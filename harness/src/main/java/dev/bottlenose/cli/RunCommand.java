package dev.bottlenose.cli;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.bottlenose.experiment.ConsoleProgress;
import dev.bottlenose.experiment.Experiment;
import dev.bottlenose.experiment.SavedRun;
import dev.bottlenose.result.Result;
import dev.bottlenose.scenario.BadInputException;
import dev.bottlenose.scenario.Option;
import dev.bottlenose.scenario.Plan;
import dev.bottlenose.scenario.Scenario;
import java.io.Console;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
        name = "run",
        description = "Runs a bundled scenario or a scenario file. A list of values makes a sweep.",
        mixinStandardHelpOptions = true,
        sortOptions = false,
        abbreviateSynopsis = true,
        modelTransformer = RunCommand.Options.class,
        footer = {
            "%nExamples:",
            "  bottlenose run --quick",
            "  bottlenose run fruits --network host,pasta --confirm --profile",
            "  bottlenose run shop.yaml --connections 10,100,1000 --out results/shop"
        })
final class RunCommand implements Callable<Integer> {
    @Spec
    private @Nullable CommandSpec spec;

    @Parameters(
            arity = "0..1",
            paramLabel = "NAME or FILE",
            description = "Default: the main job. See bottlenose list.")
    private String name = Scenario.DEFAULT;

    @CommandLine.Option(names = "--out", paramLabel = "DIR", description = "Write to exactly this folder.")
    private @Nullable Path out;

    @CommandLine.Option(
            names = "--history",
            paramLabel = "DIR",
            description = "Write to a new timestamped folder in this one. Default: bottlenose-results.")
    private @Nullable Path history;

    @Override
    public Integer call() {
        CommandLine command = requireNonNull(spec).commandLine();
        Scenario scenario = Scenario.named(name);
        for (Option option : Option.values()) {
            OptionSpec given = command.getParseResult().matchedOption(option.flag());
            if (given != null) {
                scenario = scenario.with(option, String.valueOf(given.<Object>getValue()));
            }
        }
        Plan plan = scenario.plan();
        if (out != null && history != null) {
            throw new BadInputException("--out names the run's folder and --history its parent. Give one of them.");
        }
        Path folder = out != null ? out : SavedRun.timestamped(requireNonNullElse(history, Main.RESULTS), "");
        Result result =
                Experiment.run(plan, folder, new ConsoleProgress(System.err, isTerminal()), command.getOut()::println);
        return result.hasProblems() ? Main.PROBLEM : 0;
    }

    @SuppressWarnings("SystemConsoleNull") // Since Java 25 there is again no console without a terminal.
    private static boolean isTerminal() {
        Console console = System.console();
        return console != null && console.isTerminal() && !"dumb".equals(System.getenv("TERM"));
    }

    /** Adds every {@link Option}, so that they are declared once for all three doors. */
    static final class Options implements CommandLine.IModelTransformer {
        @Override
        public CommandSpec transform(CommandSpec command) {
            for (Option option : Option.values()) {
                OptionSpec.Builder builder = OptionSpec.builder(option.flag())
                        .description(option.help().replace("%", "%%"));
                command.addOption((option.isSwitch()
                                ? builder.type(boolean.class)
                                : builder.type(String.class).paramLabel(option.label()))
                        .build());
            }
            return command;
        }
    }
}
