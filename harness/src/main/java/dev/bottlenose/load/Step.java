package dev.bottlenose.load;

import com.google.common.escape.Escaper;
import com.google.common.net.PercentEscaper;
import dev.bottlenose.evidence.Json;
import dev.bottlenose.scenario.BadInputException;
import dev.bottlenose.scenario.Request;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonPointer;
import tools.jackson.core.io.JsonStringEncoder;
import tools.jackson.databind.JsonNode;

/** A request that has been checked and is ready to be filled with variables. Every driver sends what this makes. */
public final class Step {
    /** The variable that is new for each pass through a flow. */
    public static final String UNIQUE = "unique";

    private static final Pattern TOKEN = Pattern.compile("[\\w!#$%&'*+.^`|~-]+");
    private static final Pattern CONTROL = Pattern.compile("[\\p{Cntrl}&&[^\t]]");
    private static final Pattern BARE_PERCENT = Pattern.compile("%(?!\\p{XDigit}{2})");
    private static final Set<String> FRAMING = Set.of("content-length", "transfer-encoding");
    private static final Escaper URL_VALUE = new PercentEscaper("-._~", false);
    private static final Escaper URL_SYNTAX = new PercentEscaper("-._~!$&'()*+,;=:@/?%", false);

    private final Request request;
    private final String label;
    private final Template path;
    private final Map<String, Template> headers = new LinkedHashMap<>();
    private final @Nullable Template body;
    private final UnaryOperator<String> bodyEscape;
    private final Map<String, JsonPointer> captures = new LinkedHashMap<>();

    /** {@code known} are the variables that have a value by the time this step is sent. */
    Step(Request request, Set<String> known) {
        this.request = request;
        label = CONTROL.matcher(request.method() + " " + request.path()).replaceAll("?");
        require(TOKEN.matcher(request.method()).matches(), "the method is not one word");
        require(request.path().startsWith("/"), "the path must begin with /");
        require(!CONTROL.matcher(request.path()).find(), "the path holds a line break or another control character");
        Template written = Template.of(request.path());
        path = new Template(written.literals().stream().map(Step::asUrl).toList(), written.names());
        request.headers().forEach(this::addHeader);
        body = request.body() == null ? null : Template.of(request.body());
        if (body != null && header(request, "Content-Type") == null) {
            addHeader("Content-Type", "application/json");
        }
        bodyEscape = escapeFor(header(request, "Content-Type"));
        request.capture().forEach((name, pointer) -> {
            require(pointer.isEmpty() || pointer.startsWith("/"), "capture " + name + " needs a JSON Pointer, as /id");
            captures.put(name, JsonPointer.compile(pointer));
        });
        variables().forEach(name -> require(known.contains(name), "no earlier step captures ${" + name + "}"));
    }

    /** The request as it was written, with its variables unfilled. */
    public Request request() {
        return request;
    }

    /** Whether it is the same every time. */
    public boolean isConstant() {
        return variables().findAny().isEmpty();
    }

    public Set<String> headerNames() {
        return headers.keySet();
    }

    public boolean captures() {
        return !captures.isEmpty();
    }

    /** The request to send. Each value is escaped for the place where it lands, so it stays text. */
    public Request fill(Map<String, String> variables) {
        Map<String, String> filled = new LinkedHashMap<>();
        headers.forEach((name, value) -> filled.put(name, value.fill(variables, Step::asHeader)));
        return new Request(
                request.method(),
                path.fill(variables, URL_VALUE::escape),
                filled,
                body == null ? null : body.fill(variables, bodyEscape),
                request.status(),
                request.capture());
    }

    /** Adds this step's captures to the variables. Returns what the response lacked, in words, or null. */
    public @Nullable String capture(byte[] response, Map<String, String> variables) {
        if (captures.isEmpty()) {
            return null;
        }
        JsonNode root;
        try {
            root = Json.MAPPER.readTree(response);
        } catch (JacksonException e) {
            return "answered with a body that is not JSON";
        }
        for (Map.Entry<String, JsonPointer> capture : captures.entrySet()) {
            JsonNode value = root.at(capture.getValue());
            if (!value.isValueNode() || value.isNull()) {
                return "answered without a value at " + capture.getValue();
            }
            variables.put(capture.getKey(), value.asString());
        }
        return null;
    }

    /** Method and path as written, such as {@code GET /items/${id}}. */
    @Override
    public String toString() {
        return label;
    }

    static @Nullable String header(Request request, String name) {
        for (Map.Entry<String, String> header : request.headers().entrySet()) {
            if (header.getKey().equalsIgnoreCase(name)) {
                return header.getValue();
            }
        }
        return null;
    }

    private void addHeader(String name, String value) {
        require(TOKEN.matcher(name).matches(), "a header's name is not one word");
        require(!CONTROL.matcher(value).find(), "header " + name + " holds a line break or another control character");
        require(!FRAMING.contains(name.toLowerCase(Locale.ROOT)), "leave out " + name + ", which the driver sets");
        headers.put(name, Template.of(value));
    }

    private Stream<String> variables() {
        return Stream.concat(Stream.concat(Stream.of(path), Stream.ofNullable(body)), headers.values().stream())
                .map(Template::names)
                .flatMap(List::stream);
    }

    private void require(boolean condition, String otherwise) {
        if (!condition) {
            throw new BadInputException(this + ": " + otherwise);
        }
    }

    private static String asUrl(String literal) {
        return URL_SYNTAX.escape(BARE_PERCENT.matcher(literal).replaceAll("%25"));
    }

    private static String asHeader(String value) {
        return CONTROL.matcher(value).replaceAll(" ");
    }

    private static String asJson(String value) {
        StringBuilder escaped = new StringBuilder();
        JsonStringEncoder.getInstance().quoteAsString(value, escaped);
        return escaped.toString();
    }

    private static UnaryOperator<String> escapeFor(@Nullable String contentType) {
        String type = contentType == null ? "json" : contentType.toLowerCase(Locale.ROOT);
        if (type.contains("json")) {
            return Step::asJson;
        }
        return type.contains("urlencoded") ? URL_VALUE::escape : UnaryOperator.identity();
    }
}
