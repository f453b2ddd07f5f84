package dev.bottlenose.cli;

import static java.util.Objects.requireNonNull;

import dev.bottlenose.evidence.PathOffer;
import dev.bottlenose.rig.Engines;
import dev.bottlenose.scenario.Apps;
import dev.bottlenose.scenario.Engine;
import dev.bottlenose.scenario.Scenario;
import dev.bottlenose.scenario.Workloads;
import java.io.PrintWriter;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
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
                new Engines(Engine.AUTO, null)
                        .paths().stream()
                                .collect(Collectors.toMap(
                                        PathOffer::name, ListCommand::describe, (one, _) -> one, LinkedHashMap::new)));
    }

    private static String describe(PathOffer path) {
        return (path.kind() == PathOffer.Kind.NONE ? "direct" : path.kind())
                + (path.unavailable() == null ? ", available" : ", unavailable: " + path.unavailable());
    }

    private void section(String title, Map<String, String> rows) {
        PrintWriter out = requireNonNull(spec).commandLine().getOut();
        out.println(title);
        rows.forEach((name, description) -> out.printf(Locale.ROOT, "  %-16s %s%n", name, description));
        out.println();
    }
}
