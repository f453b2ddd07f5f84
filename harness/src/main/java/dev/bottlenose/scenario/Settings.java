package dev.bottlenose.scenario;

import static java.util.stream.Collectors.joining;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/** The value in force for each option: what was typed, else what {@code quick} implies, else the file's, else the default. */
record Settings(Fields file, Map<Option, String> typed) {
    private static final Map<Option, String> QUICK =
            Map.of(Option.LAUNCHES, "1", Option.DURATION, "4500ms", Option.GATLING_REPORT, "false");

    Optional<Value> find(Option option) {
        String text = typed.get(option);
        Optional<Value> inFile = file.optional(option.key());
        if (text == null
                && QUICK.containsKey(option)
                && isOn(Option.QUICK)
                && (inFile.isEmpty() || typed.containsKey(Option.QUICK))) {
            text = QUICK.get(option);
        }
        return text != null ? Optional.of(Value.ofOption(option.flag(), text)) : inFile.or(option::byDefault);
    }

    /** For an option that has a default. */
    Value get(Option option) {
        return find(option).orElseThrow();
    }

    boolean isOn(Option option) {
        return Quantities.flag(get(option));
    }

    <T> List<T> list(Option option, Function<Value, T> reader) {
        return find(option).stream()
                .flatMap(value -> value.commaItems().stream())
                .map(reader)
                .distinct()
                .toList();
    }

    /** For the record of the run. Apps are left to the caller, because their definitions may hold secrets. */
    Map<String, String> describe() {
        Map<String, String> described = new LinkedHashMap<>();
        for (Option option : Option.values()) {
            if (option != Option.APPS) {
                find(option).ifPresent(value -> described.put(option.key(), Secrets.maskArguments(flatten(value))));
            }
        }
        return described;
    }

    private static String flatten(Value value) {
        Stream<String> parts = value.isMapping()
                ? value.entries().entrySet().stream().map(entry -> entry.getKey() + "=" + texts(entry.getValue()))
                : Stream.of(texts(value));
        return parts.collect(joining(","));
    }

    private static String texts(Value value) {
        return value.items().stream().map(Value::text).collect(joining(","));
    }
}
