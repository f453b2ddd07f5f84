package dev.bottlenose.scenario;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * Reads an app's command, and puts in the variables that stand for whole words.
 *
 * @param folder the scenario file's
 */
record CommandWords(Settings settings, Path folder) {
    private static final String JAVA = "java";
    private static final String JVM_ARGS = "jvmArgs";
    private static final String NATIVE_ARGS = "nativeArgs";

    /** @param variables those that a launch fills in later */
    List<String> read(Fields app, List<String> variables) {
        Value command = app.optional("command")
                .orElseThrow(() -> app.owner().error("an app needs a \"command\", an \"image\" or a \"url\"."));
        if (command.items().isEmpty() || (command.isText() && command.text().contains(" "))) {
            throw command.error("a command is a list of words, as in [java, -jar, app.jar]. No shell runs it.");
        }
        List<String> known = Stream.concat(
                        variables.stream(), Stream.of(JAVA, JVM_ARGS, NATIVE_ARGS, Variables.AOT_CACHE))
                .toList();
        List<Value> jvmArgs = Stream.concat(settings.find(Option.JVM_ARGS).stream(), app.optional(JVM_ARGS).stream())
                .toList();
        List<String> words = new ArrayList<>();
        for (Value word : command.items()) {
            switch (Variables.checked(word, known)) {
                case "${" + JAVA + "}" -> words.add(java());
                case "${" + JVM_ARGS + "}" -> words.addAll(JvmArguments.with(jvmArgs));
                case "${" + NATIVE_ARGS + "}" -> words.addAll(JvmArguments.forNative(jvmArgs));
                case "${" + Variables.AOT_CACHE + "}" -> words.add(word.text());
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
}
