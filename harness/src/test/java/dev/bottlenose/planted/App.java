package dev.bottlenose.planted;

import com.google.common.collect.ImmutableList;
import com.zaxxer.hikari.HikariDataSource;
import dev.bottlenose.planted.service.Service;
import java.io.File;
import java.net.URI;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.postgresql.Driver;
import org.slf4j.Logger;

/** One of the two services, with its arguments, as an app of a scenario file. */
record App(boolean onJvm, List<String> jvmArgs, List<String> arguments, boolean hasDatabase, boolean hasMetrics) {
    static final String SCRIPT = "service.py";
    static final String SCHEMA = "schema.sql";

    /** With the quick compiler alone, the service is warm within a second. */
    private static final List<String> JVM =
            List.of("-XX:TieredStopAtLevel=1", "-Xms64m", "-Xmx64m", "-XX:+UseSerialGC");

    static App java(String... steps) {
        return new App(true, JVM, List.of(steps), false, false);
    }

    static App python(String... options) {
        return new App(false, List.of(), List.of(options), false, false);
    }

    App jvm(String argument) {
        List<String> more =
                ImmutableList.<String>builder().addAll(jvmArgs).add(argument).build();
        return new App(onJvm, more, arguments, hasDatabase, hasMetrics);
    }

    App workers(int threads) {
        return jvm("-Dworkers=" + threads);
    }

    /** Gives the app a database, and this many connections to it. */
    App pool(int connections) {
        return new App(onJvm, jvmArgs, arguments, true, hasMetrics).jvm("-Dpool=" + connections);
    }

    App metrics() {
        return new App(onJvm, jvmArgs, arguments, hasDatabase, true);
    }

    Map<String, Object> definition(String name) {
        Map<String, String> env = new LinkedHashMap<>(Map.of("PORT", "${port}"));
        Map<String, Object> keys = new LinkedHashMap<>();
        keys.put("name", name);
        List<String> program =
                onJvm ? List.of("${java}", "${jvmArgs}", Service.class.getName()) : List.of("python3", SCRIPT);
        keys.put("command", Stream.concat(program.stream(), arguments.stream()).toList());
        keys.put("env", env);
        keys.put("ready", "/health");
        if (onJvm) {
            keys.put("jvmArgs", jvmArgs);
            env.put("CLASSPATH", classPath());
        }
        if (hasDatabase) {
            keys.put("database", Map.of("init", SCHEMA));
            env.putAll(Map.of("DB_URL", "${db.jdbcUrl}", "DB_USER", "${db.user}", "DB_PASSWORD", "${db.password}"));
        }
        if (hasMetrics) {
            keys.put("metrics", "/metrics");
        }
        return keys;
    }

    private static String classPath() {
        return Stream.of(Service.class, HikariDataSource.class, Logger.class, Driver.class)
                .map(type -> type.getProtectionDomain().getCodeSource().getLocation())
                .map(location -> Path.of(URI.create(location.toString())).toString())
                .collect(Collectors.joining(File.pathSeparator));
    }
}
