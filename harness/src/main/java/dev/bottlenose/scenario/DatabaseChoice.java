package dev.bottlenose.scenario;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import java.net.URLDecoder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * What a {@code database} key asks for: one that the harness makes, one that exists, or neither.
 *
 * @param init the scripts that fill a new database; null when none is to be made
 * @param existing the {@code db.} variables of the user's own database
 */
record DatabaseChoice(@Nullable List<Path> init, Map<String, String> existing) {
    static final DatabaseChoice NONE = new DatabaseChoice(null, Map.of());
    static final List<String> KEYS = List.of("init", "url");

    private static final Pattern URL =
            Pattern.compile("(?:jdbc:)?postgres(?:ql)?://(?:(?<user>[^:@/]*)(?::(?<password>.*))?@)?"
                    + "(?<host>[\\w.-]+|\\[[\\p{XDigit}:]+])(?::(?<port>\\d{1,5}))?/(?<name>[^/?@]+)(?<query>\\?.*)?");

    static DatabaseChoice read(Value database, Path base) {
        Fields fields = database.fields(KEYS);
        Optional<Value> url = fields.optional("url");
        if (url.isPresent() && fields.optional("init").isPresent()) {
            throw database.error(
                    "the harness never writes to an existing database, so it runs no init script there. Give url or init.");
        }
        return url.map(value -> new DatabaseChoice(null, variables(value)))
                .orElseGet(() -> new DatabaseChoice(scripts(fields, base), Map.of()));
    }

    private static List<Path> scripts(Fields fields, Path base) {
        List<Path> scripts = new ArrayList<>();
        for (Value script : fields.optional("init").map(Value::items).orElse(List.of())) {
            Path file = base.resolve(script.text());
            if (!Files.isRegularFile(file)) {
                throw script.error(file + " does not exist.");
            }
            scripts.add(file);
        }
        return scripts;
    }

    /** No message repeats the URL, which holds a password. */
    private static Map<String, String> variables(Value value) {
        Matcher url = URL.matcher(value.text());
        if (!url.matches()) {
            throw value.error("expected a URL such as postgresql://user:password@127.0.0.1:5432/shop.");
        }
        String port = requireNonNullElse(url.group("port"), "5432");
        return Map.of(
                Variables.DB_JDBC_URL,
                        "jdbc:postgresql://" + url.group("host") + ":" + port + "/" + url.group("name")
                                + requireNonNullElse(url.group("query"), ""),
                Variables.DB_HOST, url.group("host"),
                Variables.DB_PORT, port,
                Variables.DB_NAME, decoded(url.group("name"), value),
                Variables.DB_USER, decoded(url.group("user"), value),
                Variables.DB_PASSWORD, decoded(url.group("password"), value));
    }

    private static String decoded(@Nullable String part, Value whole) {
        try {
            return URLDecoder.decode(requireNonNullElse(part, "").replace("+", "%2B"), UTF_8);
        } catch (IllegalArgumentException _) {
            throw whole.error("in a URL, write % as %25.");
        }
    }

    boolean isPresent() {
        return !equals(NONE);
    }
}
