package dev.bottlenose.diagnosis;

import dev.bottlenose.evidence.Json;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;

/** Whether two responses are equal, with ids, times and the fields that the user declared set aside. */
public final class Responses {
    private static final Pattern ID_FIELD = Pattern.compile("_?id|uuid|.*(Id|ID|_id)|timestamp|.*(At|_at)");
    private static final Pattern TIME_OR_UUID = Pattern.compile(
            "\\d{4}-\\d\\d-\\d\\d[T ]\\d\\d:\\d\\d(:\\d\\d([.,]\\d+)?)?(Z|[+-]\\d\\d:?\\d\\d)?|\\p{XDigit}{8}(-\\p{XDigit}{4}){3}-\\p{XDigit}{12}");

    private final List<String> ignored;

    public Responses(List<String> ignoredFields) {
        this.ignored = ignoredFields;
    }

    /** Where the bodies first differ. It names places and sizes but never values, which may be private. */
    public Optional<String> difference(String one, String other) {
        try {
            return difference(Json.MAPPER.readTree(one), Json.MAPPER.readTree(other), "");
        } catch (JacksonException notJson) {
            return timeless(one.strip()).equals(timeless(other.strip()))
                    ? Optional.empty()
                    : Optional.of("the bodies, of " + one.length() + " and " + other.length() + " characters, differ");
        }
    }

    private Optional<String> difference(JsonNode one, JsonNode other, String pointer) {
        String place = pointer.isEmpty() ? "the body" : pointer;
        if (one.isObject() && other.isObject()) {
            return Stream.concat(one.propertyNames().stream(), other.propertyNames().stream())
                    .distinct()
                    .filter(name ->
                            !ignored.contains(name) && !ID_FIELD.matcher(name).matches())
                    .flatMap(name -> difference(one.path(name), other.path(name), pointer + "/" + name).stream())
                    .findFirst();
        }
        if (one.isArray() && other.isArray()) {
            return one.size() != other.size()
                    ? Optional.of(place + " has " + one.size() + " items in one and " + other.size() + " in the other")
                    : IntStream.range(0, one.size())
                            .boxed()
                            .flatMap(i -> difference(one.get(i), other.get(i), pointer + "/" + i).stream())
                            .findFirst();
        }
        boolean equal = (one.isNumber() && other.isNumber())
                ? one.doubleValue() == other.doubleValue()
                : timeless(one.toString()).equals(timeless(other.toString()));
        return equal
                ? Optional.empty()
                : Optional.of(
                        place + (one.isMissingNode() || other.isMissingNode() ? " is missing from one" : " differs"));
    }

    private static String timeless(String text) {
        return TIME_OR_UUID.matcher(text).replaceAll("*");
    }
}
