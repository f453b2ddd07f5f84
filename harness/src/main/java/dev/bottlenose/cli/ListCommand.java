package dev.bottlenose.cli;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Maps;
import dev.bottlenose.rig.Engines;
import dev.bottlenose.scenario.Apps;
import dev.bottlenose.scenario.Engine;
import dev.bottlenose.scenario.Scenario;
import dev.bottlenose.scenario.Workloads;
import java.io.PrintWriter;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

@Command(
        name = "list",
        description = "Lists the bundled scenarios, apps, workloads and network paths.",
        mixinStandardHelpOptions = true)
final class ListCommand implements Runnable {
    @Spec
    private @Nullable CommandSpec spec;

    @Override
    public void run() {
        section("Scenarios (bottlenose run NAME)", Scenario.bundled());
        section("Apps (--apps)", Apps.bundled());
        section("Workloads (--workload)", Workloads.descriptions());
        section(
                "Network paths (--network)",
                Maps.transformValues(
                        new Engines(Engine.AUTO, null).paths(),
                        obstacle ->
                                obstacle.map(reason -> "unavailable: " + reason).orElse("available")));
    }

    private void section(String title, Map<String, String> rows) {
        PrintWriter out = requireNonNull(spec).commandLine().getOut();
        out.println(title);
        rows.forEach((name, description) -> out.printf(Locale.ROOT, "  %-16s %s%n", name, description));
        out.println();
    }
}
