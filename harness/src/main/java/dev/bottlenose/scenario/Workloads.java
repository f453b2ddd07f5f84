package dev.bottlenose.scenario;

import static java.util.Objects.requireNonNull;

import com.google.common.base.CharMatcher;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Reads the requests of a workload, the user's and the bundled ones alike. */
public final class Workloads {
    private static final List<String> STEP_KEYS = List.of("method", "path", "headers", "body", "status", "capture");
    static final List<String> FLOW_KEYS =
            Stream.concat(STEP_KEYS.stream(), Stream.of("weight", "then")).toList();
    private static final List<String> METHODS = List.of("GET", "HEAD", "POST", "PUT", "PATCH", "DELETE", "OPTIONS");
    private static final Pattern HEADER_NAME = Pattern.compile("[\\w!#$%&'*+.^`|~-]+");

    private Workloads() {}

    public static Workload bundled(String name) {
        return bundled(Value.ofOption("workload", name));
    }

    /** Each bundled workload's name and description. */
    public static Map<String, String> descriptions() {
        Map<String, String> descriptions = new LinkedHashMap<>();
        definitions()
                .forEach((name, value) -> descriptions.put(
                        name, fields(value).required("description").text()));
        return descriptions;
    }

    static Workload bundled(Value typed) {
        return read(
                Names.choose(typed, "workload", definitions().keySet()),
                definition(typed).required("requests"));
    }

    /** Whether the bundled workload of that name reaches a database. */
    static boolean needsDatabase(Value typed) {
        return definition(typed).optional("database").map(Quantities::flag).orElse(true);
    }

    /** The fields in which its answers may differ from one app to the next. */
    static List<Value> ignoredFields(Value typed) {
        return definition(typed).optional("ignoreFields").map(Value::items).orElse(List.of());
    }

    private static Fields definition(Value typed) {
        Map<String, Value> definitions = definitions();
        return fields(requireNonNull(definitions.get(Names.choose(typed, "workload", definitions.keySet()))));
    }

    private static Map<String, Value> definitions() {
        return Yaml.bundled("workloads.yaml").entries();
    }

    private static Fields fields(Value definition) {
        return definition.fields(List.of("description", "requests", "database", "ignoreFields"));
    }

    static Workload read(String name, Value requests) {
        return new Workload(
                name, requests.commaItems().stream().map(Workloads::flow).toList());
    }

    private static Flow flow(Value value) {
        Fields first = value.fields(FLOW_KEYS);
        List<String> variables = new ArrayList<>(List.of("unique"));
        List<Request> steps = new ArrayList<>(List.of(request(first, variables)));
        for (Value step : first.optional("then").map(Value::items).orElse(List.of())) {
            variables.addAll(steps.getLast().capture().keySet());
            steps.add(request(step.fields(STEP_KEYS), variables));
        }
        return new Flow(
                first.optional("weight")
                        .map(weight -> Quantities.whole(weight, 1, 1_000_000))
                        .orElse(1),
                steps);
    }

    private static Request request(Fields fields, List<String> variables) {
        Variables.checked(fields.required("path"), variables);
        fields.optional("headers")
                .ifPresent(headers -> headers.entries().forEach((name, value) -> {
                    if (!HEADER_NAME.matcher(name).matches()
                            || CharMatcher.javaIsoControl().matchesAnyOf(Variables.checked(value, variables))) {
                        throw value.error("a header's name is one word, and its value one line.");
                    }
                }));
        fields.optional("capture")
                .ifPresent(captures -> captures.entries().values().forEach(pointer -> {
                    if (!pointer.text().startsWith("/")) {
                        throw pointer.error("expected a JSON Pointer such as /id, not \"" + pointer.text() + "\".");
                    }
                }));
        return new Request(
                fields.optional("method")
                        .map(method -> Names.choose(method, "method", METHODS))
                        .orElse("GET"),
                path(fields.required("path")),
                fields.texts("headers"),
                fields.optional("body")
                        .map(body -> Variables.checked(body, variables))
                        .orElse(null),
                fields.optional("status")
                        .map(status -> Quantities.whole(status, 200, 599))
                        .orElse(null),
                fields.texts("capture"));
    }

    static String path(Value value) {
        if (!value.text().startsWith("/")
                || CharMatcher.javaIsoControl().or(CharMatcher.is(' ')).matchesAnyOf(value.text())) {
            throw value.error("a path starts with / and has no spaces (write %20).");
        }
        return value.text();
    }
}
