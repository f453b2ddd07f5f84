package dev.bottlenose.scenario;

import java.io.Serializable;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Keeps secrets out of whatever is saved or printed.
 *
 * @param values the longest first, so that none is broken up by one that it contains
 */
public record Secrets(List<String> values) implements Serializable {
    private static final String MASK = "***";

    /** Shorter values, such as {@code true} or {@code 8080}, are no secrets and would blot out ordinary words. */
    private static final int SHORTEST_SECRET = 6;

    private static final String SECRET_NAME =
            "[\\w.-]{0,80}(?:passw|pwd|secret|token|credential|api[-_.]?key|private[-_.]?key)[\\w.-]{0,80}";
    private static final Pattern NAMED =
            Pattern.compile("(?i)(" + SECRET_NAME + "=|(?<!\\S)-" + SECRET_NAME + " )([^\\s&]+)");
    private static final Pattern IN_URL = Pattern.compile("(://[^/:@\\s]*:)([^@\\s]+)(?=@)");

    /** Masks passwords in URLs, and the values of arguments that are named like secrets. */
    public static String maskArguments(String text) {
        return IN_URL.matcher(NAMED.matcher(text).replaceAll("$1" + MASK)).replaceAll("$1" + MASK);
    }

    /** As {@link #maskArguments}, and masks these secrets wherever the text repeats them. */
    public String mask(String text) {
        String masked = text;
        for (String secret : values) {
            masked = masked.replace(secret, MASK);
        }
        return maskArguments(masked);
    }

    @Override
    public String toString() {
        return MASK;
    }

    public static Secrets of(Plan plan) {
        Stream<String> headers = plan.workloads().stream()
                .flatMap(workload -> workload.flows().stream())
                .flatMap(flow -> flow.steps().stream())
                .flatMap(request -> request.headers().values().stream())
                // The credentials also count without their scheme, as in "Bearer TOKEN".
                .flatMap(value -> Stream.of(value, value.substring(value.indexOf(' ') + 1)));
        Stream<String> variables = plan.apps().stream()
                .flatMap(
                        app -> app.env().values().stream().map(value -> Variables.fill(value, app.existingDatabase())));
        Stream<String> passwords = plan.apps().stream()
                .flatMap(app -> Stream.concat(
                        Stream.ofNullable(app.existingDatabase().get(Variables.DB_PASSWORD)),
                        Stream.concat(Stream.of(app.source()), app.env().values().stream())
                                .flatMap(Secrets::inArguments)));
        return new Secrets(Stream.of(headers, variables, passwords)
                .flatMap(some -> some)
                .filter(value -> value.length() >= SHORTEST_SECRET)
                .sorted(Comparator.comparingInt(String::length).reversed())
                .toList());
    }

    private static Stream<String> inArguments(String text) {
        return Stream.of(NAMED, IN_URL)
                .flatMap(pattern -> pattern.matcher(text).results())
                .map(found -> found.group(2));
    }
}
