package dev.bottlenose.cli;

import static java.util.Objects.requireNonNull;

import dev.bottlenose.experiment.Builds;
import dev.bottlenose.experiment.Experiment;
import dev.bottlenose.rig.AppImage;
import dev.bottlenose.rig.Engines;
import dev.bottlenose.rig.Processes;
import dev.bottlenose.scenario.App;
import dev.bottlenose.scenario.BadInputException;
import dev.bottlenose.scenario.Option;
import dev.bottlenose.scenario.Plan;
import dev.bottlenose.scenario.Scenario;
import dev.bottlenose.scenario.Variables;
import dev.bottlenose.scenario.Variant;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
        name = "image",
        description =
                "Builds a container image of a bundled app, and keeps it. The Knative manifest beside the app's build names it.",
        mixinStandardHelpOptions = true)
final class ImageCommand implements Runnable {
    @Spec
    private @Nullable CommandSpec spec;

    @Parameters(paramLabel = "APP", description = "Such as quarkus or spring-native.")
    private String name = "";

    @CommandLine.Option(
            names = "--base-image",
            paramLabel = "NAME",
            description = "Build on this image, which brings java. Default: none, with this machine's JDK.")
    private @Nullable String base;

    @CommandLine.Option(
            names = "--engine",
            paramLabel = "NAME",
            description = "podman or docker. Default: the first that answers.")
    private String engine = "auto";

    @Override
    public void run() {
        Experiment.requireLinux();
        Scenario scenario = Scenario.fruits()
                .apps(name)
                .with(Option.ENGINE, engine)
                .with(
                        Option.WORKLOAD,
                        Variant.named(name).map(Variant::takesDatabase).orElse(true) ? "fruits" : "cache");
        Plan plan = (base == null ? scenario : scenario.with(Option.BASE_IMAGE, base)).plan();
        CommandLine command = requireNonNull(spec).commandLine();
        for (App app : plan.apps()) {
            if (app.uses(Variables.AOT_CACHE)) {
                throw new BadInputException("An AOT cache is trained in a run, so " + app.name()
                        + " has an image only there: add --containers to run.");
            }
            try (Processes processes = new Processes(Main.RESULTS.resolve("logs"))) {
                Builds.ensure(app, processes, command.getErr()::println);
                command.getOut()
                        .println(AppImage.build(
                                        processes,
                                        Engines.forImages(plan.engine()),
                                        "dev.local/" + app.name(),
                                        app,
                                        plan.packaging().base())
                                .name());
            }
        }
    }
}
