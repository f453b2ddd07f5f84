package dev.bottlenose.scenario;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Keeps secrets out of whatever is saved or printed. */
public final class Secrets {
    private static final String MASK = "***";

    /** Shorter values, such as {@code true} or {@code 8080}, are no secrets and would blot out ordinary words. */
    private static final int SHORTEST_SECRET = 6;

    private static final String SECRET_NAME =
            "[\\w.-]{0,80}(?:passw|pwd|secret|token|credential|api[-_.]?key|private[-_.]?key)[\\w.-]{0,80}";
    private static final Pattern NAMED =
            Pattern.compile("(?i)(" + SECRET_NAME + "=|(?<!\\S)-" + SECRET_NAME + " )[^\\s&]+");
    private static final Pattern IN_URL = Pattern.compile("(://[^/:@\\s]*:)[^@\\s]+(?=@)");

    private Secrets() {}

    /** Masks passwords in URLs, and the values of arguments that are named like secrets. */
    public static String maskArguments(String text) {
        return IN_URL.matcher(NAMED.matcher(text).replaceAll("$1" + MASK)).replaceAll("$1" + MASK);
    }

    /** As {@link #maskArguments}, and masks the plan's environment and header values wherever the text repeats them. */
    public static String mask(String text, Plan plan) {
        Stream<Map<String, String>> headers = plan.workloads().stream()
                .flatMap(workload -> workload.flows().stream())
                .flatMap(flow -> flow.steps().stream())
                .map(Request::headers);
        List<String> secrets = Stream.concat(plan.apps().stream().map(App::env), headers)
                .flatMap(values -> values.values().stream())
                .filter(value -> value.length() >= SHORTEST_SECRET)
                .sorted(Comparator.comparingInt(String::length).reversed())
                .toList();
        String masked = text;
        for (String secret : secrets) {
            masked = masked.replace(secret, MASK);
        }
        return maskArguments(masked);
    }
}
