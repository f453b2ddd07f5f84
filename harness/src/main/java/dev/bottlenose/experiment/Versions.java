package dev.bottlenose.experiment;

import dev.bottlenose.rig.Command;
import dev.bottlenose.rig.Programs;
import dev.bottlenose.scenario.App;
import dev.bottlenose.scenario.BadInputException;
import dev.bottlenose.scenario.Plan;
import dev.bottlenose.scenario.Variables;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The versions that a number depends on. */
final class Versions {
    private static final Pattern LIBRARY = Pattern.compile(
            "(?:.*\\.)?(quarkus-core|spring-boot|hibernate-core|agroal-pool|HikariCP|jackson-databind|postgresql|tomcat-embed-core|vertx-core|reactor-netty-core)-(\\d.*)\\.jar");

    private Versions() {}

    static Map<String, String> of(Plan plan, Stage stage) {
        Map<String, String> versions = new TreeMap<>();
        versions.put("bottlenose", Experiment.version());
        stage.database().ifPresent(database -> versions.putAll(database.versions()));
        for (App app : plan.apps()) {
            if (app.build() != null && app.build().isNative()) {
                versions.put(app.name() + ": native-image", Builds.toolchain(app.build()));
            }
            if (app.isJava() && (plan.packaging().base() == null || app.uses(Variables.AOT_CACHE))) {
                Programs.run(Command.of(app.name(), app.command().getFirst(), "-version")
                                .in(app.directory()))
                        .text()
                        .lines()
                        .filter(line -> line.contains("Runtime Environment"))
                        .forEach(line -> versions.put(app.name() + ": java", line));
            }
            if (app.libraries() != null) {
                libraries(app.libraries()).forEach(jar -> versions.put(app.name() + ": " + jar.group(1), jar.group(2)));
            }
        }
        return versions;
    }

    private static List<Matcher> libraries(Path folder) {
        try (Stream<Path> files = Files.walk(folder, 2)) {
            return files.map(file -> LIBRARY.matcher(file.getFileName().toString()))
                    .filter(Matcher::matches)
                    .toList();
        } catch (IOException e) {
            throw new BadInputException(folder + " cannot be read.");
        }
    }
}
