package dev.bottlenose.scenario;

import static java.util.stream.Collectors.joining;

import dev.bottlenose.evidence.Telemetry;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * One variant of a bundled app, as a definition in the form of a scenario file's.
 *
 * @param env in the order in which they are laid over each other
 */
record BundledApp(Fields fields, List<Value> env, Build build) {
    /** What sets a variant apart, in a few words. */
    static Map<String, String> descriptions() {
        Map<String, String> descriptions = new LinkedHashMap<>();
        file("").required("descriptions").entries().forEach((name, text) -> descriptions.put(name, text.text()));
        return descriptions;
    }

    /** @param lean whether to leave out all that needs a database */
    static BundledApp of(String name, boolean lean, Telemetry telemetry) {
        Variant variant = Variant.named(name).orElseThrow();
        String framework = variant.framework();
        String threads = variant.threads();
        String runtime = variant.runtime();
        // An archive has only the whole apps.
        boolean withoutDatabase = (lean && Home.hasSources(Home.find())) || !variant.takesDatabase();
        // In the order of the folders that app-parent gives them.
        Map<String, String> switches = new LinkedHashMap<>();
        if (threads != null) {
            switches.put(threads, "-Dthreads=" + threads);
        }
        if (withoutDatabase) {
            switches.put("lean", "-Dlean");
        }
        if (telemetry != Telemetry.OFF) {
            switches.put(telemetry.toString(), "-Dtelemetry=" + telemetry);
        }
        if (runtime != null) {
            switches.put(runtime, "-P" + runtime);
        }
        String module = framework + "-app";
        String folder = Stream.concat(Stream.of(module, "target"), switches.keySet().stream())
                .collect(joining("/"));
        Fields file = file(folder);
        List<Fields> layers = Stream.of(
                        "always",
                        withoutDatabase ? "always" : "withDatabase",
                        runtime == null ? framework : framework + "-" + runtime)
                .map(key -> file.required(key).fields(Apps.KEYS))
                .toList();
        return new BundledApp(
                layers.stream().reduce((below, above) -> above.over(below)).orElseThrow(),
                layers.stream().flatMap(layer -> layer.optional("env").stream()).toList(),
                new Build(Home.find(), module, folder, List.copyOf(switches.values())));
    }

    private static Fields file(String folder) {
        Value file = Yaml.bundled("apps.yaml", text -> text.replace("BUILD/", folder + "/"));
        return new Fields(file, file.entries());
    }
}
