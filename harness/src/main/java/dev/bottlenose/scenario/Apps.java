package dev.bottlenose.scenario;

import static java.util.Objects.requireNonNull;

import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Reads the definitions of apps, the user's and the bundled ones alike. */
public final class Apps {
    private static final List<String> KEYS = List.of(
            "name",
            "description",
            "from",
            "command",
            "env",
            "jvmArgs",
            "ready",
            "readyTimeout",
            "metrics",
            "database",
            "libraries");
    private static final String JAVA = "java";
    private static final String JVM_ARGS = "jvmArgs";
    private static final int MAX_NAME_LENGTH = 60;

    private final Map<String, Fields> bundled = bundledFields();
    private final Settings settings;
    private final Path folder;

    Apps(Settings settings, Path folder) {
        this.settings = settings;
        this.folder = folder;
    }

    /** Each bundled app's name and description. */
    public static Map<String, String> bundled() {
        Map<String, String> descriptions = new LinkedHashMap<>();
        bundledFields()
                .forEach((name, fields) ->
                        descriptions.put(name, fields.required("description").text()));
        return descriptions;
    }

    private static Map<String, Fields> bundledFields() {
        return byName(Yaml.bundled("apps.yaml").items());
    }

    /** The apps to run. On a command line, {@code --apps} picks among the file's definitions and the bundled ones. */
    List<App> read() {
        Map<String, Fields> own = byName(settings.file().optional("apps").stream()
                .flatMap(apps -> apps.items().stream())
                .filter(Value::isMapping)
                .toList());
        Set<String> known = new LinkedHashSet<>(own.keySet());
        known.addAll(bundled.keySet());
        Map<String, App> apps = new LinkedHashMap<>();
        for (Value item : settings.find(Option.APPS)
                .orElseGet(() -> settings.file().required("apps"))
                .commaItems()) {
            String name = Names.choose(item.isMapping() ? item.fields(KEYS).required("name") : item, "app", known);
            App app = own.containsKey(name) ? own(own.get(name)) : app(requireNonNull(bundled.get(name)), Home.find());
            if (apps.put(name, app) != null) {
                throw item.error(
                        "\"" + name + "\" is named twice. For a second copy, define {name: copy, from: " + name + "}.");
            }
        }
        return List.copyOf(apps.values());
    }

    private static Map<String, Fields> byName(List<Value> definitions) {
        Map<String, Fields> byName = new LinkedHashMap<>();
        for (Value definition : definitions) {
            Fields fields = definition.fields(KEYS);
            Value name = fields.required("name");
            if (name.text().isBlank() || name.text().length() > MAX_NAME_LENGTH) {
                throw name.error("an app's name has 1 to " + MAX_NAME_LENGTH + " characters.");
            }
            if (byName.put(name.text(), fields) != null) {
                throw name.error("two apps are named \"" + name.text() + "\".");
            }
        }
        return byName;
    }

    private App own(Fields fields) {
        return fields.optional("from")
                .map(from -> requireNonNull(bundled.get(Names.choose(from, "bundled app", bundled.keySet()))))
                .map(base -> app(fields.over(base), base.optional("env"), Home.find()))
                .orElseGet(() -> app(fields, folder));
    }

    private App app(Fields fields, Path directory) {
        return app(fields, Optional.empty(), directory);
    }

    private App app(Fields fields, Optional<Value> inheritedEnv, Path directory) {
        List<Path> init = fields.optional("database")
                .map(database -> scripts(database, directory))
                .or(() -> settings.file().optional("database").map(database -> scripts(database, folder)))
                .orElse(null);
        List<String> variables = new ArrayList<>(Variables.OF_APP);
        if (init != null) {
            variables.addAll(Variables.OF_DATABASE);
        }
        Map<String, String> env = new LinkedHashMap<>();
        Stream.concat(inheritedEnv.stream(), fields.optional("env").stream())
                .forEach(values ->
                        values.entries().forEach((name, value) -> env.put(name, Variables.checked(value, variables))));
        App app = new App(
                fields.required("name").text(),
                command(fields, variables),
                env,
                directory,
                Workloads.path(fields.required("ready")),
                fields.optional("readyTimeout")
                        .map(value -> Quantities.duration(value, "1s", "30m"))
                        .orElse(Duration.ofSeconds(90)),
                fields.optional("metrics").map(Workloads::path).orElse(null),
                init,
                fields.optional("libraries")
                        .map(value -> directory.resolve(value.text()))
                        .orElse(null));
        if (!app.uses(Variables.PORT)) {
            throw fields.owner()
                    .error("\"" + app.name() + "\" is never told where to listen. Put ${port} in its command or env.");
        }
        return app;
    }

    private List<String> command(Fields fields, List<String> variables) {
        Value command = fields.required("command");
        if (command.items().isEmpty() || (command.isText() && command.text().contains(" "))) {
            throw command.error("a command is a list of words, as in [java, -jar, app.jar]. No shell runs it.");
        }
        List<String> known =
                Stream.concat(variables.stream(), Stream.of(JAVA, JVM_ARGS)).toList();
        List<String> words = new ArrayList<>();
        for (Value word : command.items()) {
            switch (Variables.checked(word, known)) {
                case "${" + JAVA + "}" -> words.add(java());
                case "${" + JVM_ARGS + "}" ->
                    words.addAll(JvmArguments.with(
                            Stream.concat(settings.find(Option.JVM_ARGS).stream(), fields.optional(JVM_ARGS).stream())
                                    .toList()));
                default -> words.add(Variables.checked(word, variables));
            }
        }
        return words;
    }

    private String java() {
        return settings.find(Option.JAVA)
                .map(value -> {
                    Path given = (settings.typed().containsKey(Option.JAVA) ? Path.of("") : folder)
                            .resolve(value.text())
                            .toAbsolutePath();
                    Path java = Files.isDirectory(given) ? given.resolve("bin/java") : given;
                    if (!Files.isExecutable(java)) {
                        throw value.error(java + " is not a program. Give the path of a java, or of its JDK.");
                    }
                    return java;
                })
                .orElse(Path.of(System.getProperty("java.home"), "bin", "java"))
                .toString();
    }

    private static List<Path> scripts(Value database, Path base) {
        List<Path> scripts = new ArrayList<>();
        for (Value script : database.fields(List.of("init"))
                .optional("init")
                .map(Value::items)
                .orElse(List.of())) {
            Path file = base.resolve(script.text());
            if (!Files.isRegularFile(file)) {
                throw script.error(file + " does not exist.");
            }
            scripts.add(file);
        }
        return scripts;
    }
}
