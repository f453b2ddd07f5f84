package dev.bottlenose.load;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Text with {@code ${name}} in it, split once so that filling it is only concatenation. {@code $${name}} is a literal. */
record Template(List<String> literals, List<String> names) {
    private static final Pattern VARIABLE = Pattern.compile("(?<!\\$)\\$\\{([^}]*)}");

    static Template of(String text) {
        return new Template(
                Stream.of(VARIABLE.split(text, -1))
                        .map(literal -> literal.replace("$${", "${"))
                        .toList(),
                VARIABLE.matcher(text).results().map(match -> match.group(1)).toList());
    }

    String fill(Map<String, String> variables, UnaryOperator<String> escape) {
        if (names.isEmpty()) {
            return literals.getFirst();
        }
        StringBuilder text = new StringBuilder(literals.getFirst());
        for (int i = 0; i < names.size(); i++) {
            text.append(escape.apply(Objects.requireNonNull(variables.get(names.get(i)))));
            text.append(literals.get(i + 1));
        }
        return text.toString();
    }
}
