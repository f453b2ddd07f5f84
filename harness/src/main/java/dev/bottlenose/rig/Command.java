package dev.bottlenose.rig;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A program to start. No shell reads it.
 *
 * @param name what messages call it, and the name of its log
 * @param env added to the harness's own environment
 * @param directory null for the harness's own
 * @param piped whether its standard input and output are ours; its standard error goes to the log either way
 */
public record Command(
        String name,
        List<String> argv,
        Map<String, String> env,
        @Nullable Path directory,
        boolean piped) {
    public Command {
        argv = List.copyOf(argv);
        env = Map.copyOf(env);
    }

    public static Command of(String name, List<String> argv) {
        return new Command(name, argv, Map.of(), null, false);
    }

    public static Command of(String name, String... argv) {
        return of(name, List.of(argv));
    }

    /** Runs a class on this JVM's own runtime and class path. */
    public static Command java(String name, Class<?> main, List<String> jvmArgs, List<String> args) {
        List<String> argv = new ArrayList<>();
        argv.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
        argv.add("--enable-native-access=ALL-UNNAMED");
        argv.addAll(jvmArgs);
        argv.addAll(List.of("-cp", System.getProperty("java.class.path"), main.getName()));
        argv.addAll(args);
        return of(name, argv);
    }

    public Command env(Map<String, String> more) {
        Map<String, String> all = new HashMap<>(env);
        all.putAll(more);
        return new Command(name, argv, all, directory, piped);
    }

    public Command env(String variable, String value) {
        return env(Map.of(variable, value));
    }

    public Command in(Path folder) {
        return new Command(name, argv, env, folder, piped);
    }

    public Command withPipes() {
        return new Command(name, argv, env, directory, true);
    }

    /** This command, run by a wrapper such as {@code unshare -n}. */
    public Command under(List<String> wrapper) {
        List<String> all = new ArrayList<>(wrapper);
        all.addAll(argv);
        return new Command(name, all, env, directory, piped);
    }

    /** Only the name: arguments and variables may hold secrets. */
    @Override
    public String toString() {
        return name;
    }
}
