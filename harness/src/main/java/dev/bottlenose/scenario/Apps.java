package dev.bottlenose.scenario;

import dev.bottlenose.evidence.Telemetry;
import java.net.URI;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads the definitions of apps, the user's and the bundled ones alike. */
public final class Apps {
    static final List<String> KEYS = List.of(
            "name",
            "description",
            "from",
            "command",
            "image",
            "url",
            "env",
            "jvmArgs",
            "ready",
            "readyTimeout",
            "warmup",
            "metrics",
            "database",
            "libraries",
            "files",
            "info");
    private static final List<String> ONLY_IF_STARTED =
            List.of("files", "from", "command", "image", "env", "jvmArgs", "database");

    private static final int MAX_NAME_LENGTH = 60;

    private final Settings settings;
    private final Path folder;
    private final boolean lean;
    private final Telemetry telemetry;

    /** @param lean whether the run has no use for a bundled app's database */
    Apps(Settings settings, Path folder, boolean lean, Telemetry telemetry) {
        this.settings = settings;
        this.folder = folder;
        this.lean = lean;
        this.telemetry = telemetry;
    }

    /** Each bundled app and each suffix for a variant, with its description. */
    public static Map<String, String> bundled() {
        return BundledApp.descriptions();
    }

    /** The apps to run. On a command line, {@code --apps} picks among the file's definitions and the bundled ones. */
    List<App> read() {
        Map<String, Fields> own = byName(settings.file().optional("apps").stream()
                .flatMap(apps -> apps.items().stream())
                .filter(Value::isMapping)
                .toList());
        Set<String> known = new LinkedHashSet<>(own.keySet());
        known.addAll(Variant.names());
        Map<String, App> apps = new LinkedHashMap<>();
        for (Value item : settings.find(Option.APPS)
                .orElseGet(() -> settings.file().required("apps"))
                .commaItems()) {
            String name = choose(item.isMapping() ? item.fields(KEYS).required("name") : item, "app", known);
            App app = own.containsKey(name)
                    ? own(own.get(name))
                    : bundled(name, new Fields(item, Map.of("name", item.withText(name))));
            if (apps.put(name, app) != null) {
                throw item.error(
                        "\"" + name + "\" is named twice. For a second copy, define {name: copy, from: " + name + "}.");
            }
        }
        return List.copyOf(apps.values());
    }

    private static String choose(Value typed, String kind, Collection<String> known) {
        if (!known.contains(typed.text()) && Variant.isMeantBy(typed.text())) {
            throw typed.error("there is no \"" + typed.text() + "\". The bundled apps are: "
                    + String.join(", ", Variant.names()) + ".");
        }
        return Names.choose(typed, kind, known);
    }

    private App bundled(String name, Fields own) {
        BundledApp base = BundledApp.of(name, lean, telemetry);
        return app(own.over(base.fields()), base.env(), base.build().home(), base.build());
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
        if (fields.optional("url").isPresent()) {
            return running(fields);
        }
        if (fields.optional("from").isPresent() && fields.optional("image").isPresent()) {
            throw fields.required("image").error("a bundled app is a command. Give from or image.");
        }
        return fields.optional("from")
                .map(from -> bundled(choose(from, "bundled app", Variant.names()), fields))
                .orElseGet(() -> app(fields, List.of(), folder, null));
    }

    private App running(Fields fields) {
        for (String key : ONLY_IF_STARTED) {
            fields.optional(key).ifPresent(value -> {
                throw value.error("an app with a url is running already, so it takes no \"" + key + "\".");
            });
        }
        Value url = fields.required("url");
        if (!url.text().matches("https?://([a-zA-Z\\d][a-zA-Z\\d.-]*|\\[[\\p{XDigit}:]{2,}])(:\\d{1,5})?/?")) {
            throw url.error(
                    "expected a scheme, host and port, as in http://127.0.0.1:8080. Paths belong to the requests, and a login to their headers.");
        }
        return new App(
                fields.required("name").text(),
                List.of(),
                null,
                URI.create(url.text().replaceFirst("/$", "")),
                Map.of(),
                folder,
                fields.optional("ready").map(Workloads::path).orElse(null),
                readyTimeout(fields, Duration.ofSeconds(2)),
                fields.optional("warmup").map(Schedule::warmup).orElse(null),
                fields.optional("metrics").map(Workloads::path).orElse(null),
                null,
                Map.of(),
                libraries(fields, folder),
                List.of(),
                null,
                null);
    }

    private App app(Fields fields, List<Value> inheritedEnv, Path directory, @Nullable Build build) {
        DatabaseChoice database = database(fields, directory);
        List<String> variables = new ArrayList<>(Variables.OF_APP);
        if (database.isPresent()) {
            variables.addAll(Variables.OF_DATABASE);
        }
        Map<String, String> env = new LinkedHashMap<>();
        Stream.concat(inheritedEnv.stream(), fields.optional("env").stream())
                .forEach(values ->
                        values.entries().forEach((name, value) -> env.put(name, Variables.checked(value, variables))));
        String image = fields.optional("image").map(value -> image(value, env)).orElse(null);
        App app = new App(
                fields.required("name").text(),
                image != null && fields.optional("command").isEmpty()
                        ? List.of()
                        : new CommandWords(settings, folder).read(fields, variables),
                image,
                null,
                env,
                directory,
                Workloads.path(fields.required("ready")),
                readyTimeout(fields, Duration.ofSeconds(90)),
                fields.optional("warmup").map(Schedule::warmup).orElse(null),
                fields.optional("metrics").map(Workloads::path).orElse(null),
                database.init(),
                database.existing(),
                libraries(fields, directory),
                fields.optional("files").map(Value::items).orElse(List.of()).stream()
                        .map(Value::text)
                        .toList(),
                fields.optional("info").map(Workloads::path).orElse(null),
                build);
        if (!app.uses(Variables.PORT)) {
            throw fields.owner()
                    .error("\"" + app.name() + "\" is never told where to listen. Put ${port} in its command or env.");
        }
        return app;
    }

    /** An app's own choice comes first, except that a bundled app's yields to an existing database. */
    private DatabaseChoice database(Fields fields, Path directory) {
        DatabaseChoice shared = settings.file()
                .optional("database")
                .map(database -> DatabaseChoice.read(database, folder))
                .orElse(DatabaseChoice.NONE);
        return fields.optional("database")
                .map(own -> own.isBundled() && !shared.existing().isEmpty()
                        ? shared
                        : DatabaseChoice.read(own, own.isBundled() ? directory : folder))
                .orElse(shared);
    }

    private static String image(Value image, Map<String, String> env) {

        if (env.toString().lines().count() > 1) {
            throw image.error("a container's variables are one line each.");
        }
        return Packaging.imageName(image);
    }

    private static Duration readyTimeout(Fields fields, Duration usual) {
        return fields.optional("readyTimeout")
                .map(value -> Quantities.duration(value, "1s", "30m"))
                .orElse(usual);
    }

    private static @Nullable Path libraries(Fields fields, Path directory) {
        return fields.optional("libraries")
                .map(value -> directory.resolve(value.text()))
                .orElse(null);
    }
}
