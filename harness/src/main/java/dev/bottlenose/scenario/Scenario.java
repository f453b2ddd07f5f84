package dev.bottlenose.scenario;

import static java.util.Objects.requireNonNull;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * What to run: a bundled scenario or a scenario file, with options laid over it. Immutable. Values are written as on
 * the command line, and checked by {@link #plan}.
 */
public final class Scenario {
    /** The main job. */
    public static final String DEFAULT = "default";

    static final List<String> KEYS = Stream.concat(
                    Option.keys().stream(),
                    Stream.of("description", "database", "requests", "sameWork", "ignoreFields"))
            .toList();

    private final String name;
    private final String argument;
    private final Path folder;
    private final Settings settings;

    private Scenario(String name, String argument, Path folder, Settings settings) {
        this.name = name;
        this.argument = argument;
        this.folder = folder;
        this.settings = settings;
    }

    /** Quarkus and Spring on the fruits list, over the host network. */
    public static Scenario fruits() {
        return named("fruits");
    }

    /** A bundled scenario, or else the scenario file at that path. */
    public static Scenario named(String nameOrFile) {
        Map<String, Value> bundled = definitions();
        if (!bundled.containsKey(nameOrFile)
                && (nameOrFile.matches(".*[./].*") || Files.isRegularFile(Path.of(nameOrFile)))) {
            return file(Path.of(nameOrFile));
        }
        String name = Names.choose(Value.ofOption("run", nameOrFile), "scenario", bundled.keySet());
        Settings settings = new Settings(requireNonNull(bundled.get(name)).fields(KEYS), Map.of());
        return new Scenario(name, name, Path.of("").toAbsolutePath(), settings);
    }

    public static Scenario file(Path file) {
        Settings settings = new Settings(Yaml.file(file).fields(KEYS), Map.of());
        String name = com.google.common.io.Files.getNameWithoutExtension(file.toString());
        return new Scenario(
                name, file.toString(), requireNonNull(file.toAbsolutePath().getParent()), settings);
    }

    /** Each bundled scenario's name and description. */
    public static Map<String, String> bundled() {
        Map<String, String> descriptions = new LinkedHashMap<>();
        definitions()
                .forEach((name, value) -> descriptions.put(
                        name, value.fields(KEYS).required("description").text()));
        return descriptions;
    }

    private static Map<String, Value> definitions() {
        return Yaml.bundled("scenarios.yaml").entries();
    }

    /** This scenario with one option set, as in {@code with(Option.DELAY, "0,1ms")}. */
    public Scenario with(Option option, String value) {
        Map<Option, String> typed = new TreeMap<>(settings.typed());
        typed.put(option, value);
        return new Scenario(name, argument, folder, new Settings(settings.file(), typed));
    }

    public Scenario apps(String... names) {
        return with(Option.APPS, String.join(",", names));
    }

    public Scenario network(String... paths) {
        return with(Option.NETWORK, String.join(",", paths));
    }

    public Scenario launches(int launches) {
        return with(Option.LAUNCHES, Integer.toString(launches));
    }

    public Scenario quick() {
        return with(Option.QUICK, "true");
    }

    public Scenario confirm() {
        return with(Option.CONFIRM, "true");
    }

    /** Checks everything. A {@link BadInputException} names the file and line, or the option, of the first mistake. */
    public Plan plan() {
        StringJoiner command = new StringJoiner(" ").add("./bottlenose run").add(quoted(argument));
        settings.typed()
                .forEach((option, value) -> command.add(
                        option.isSwitch() && value.equals("true")
                                ? option.flag()
                                : option.flag() + "=" + quoted(Secrets.maskArguments(value))));
        return Planner.plan(name, command.toString(), settings, folder);
    }

    private static String quoted(String word) {
        return word.matches("[\\w.,/=%:+-]+") ? word : "'" + word.replace("'", "'\\''") + "'";
    }
}
