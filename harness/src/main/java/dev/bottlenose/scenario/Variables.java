package dev.bottlenose.scenario;

import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.apache.commons.text.StringSubstitutor;

/** The {@code ${name}} variables of an app's command and environment. {@code $${name}} is a literal. */
public final class Variables {
    public static final String PORT = "port";
    public static final String HOST = "host";
    public static final String NAME = "name";
    public static final String TELEMETRY = "telemetry";
    public static final String OTLP_URL = "otlpUrl";
    public static final String SAMPLING = "sampling";

    /** A whole word of a java's command. The harness trains a cache, and puts the options that use it here. */
    public static final String AOT_CACHE = "aotCache";

    public static final String CPUS = "cpus";
    public static final String POOL_SIZE = "poolSize";
    public static final String DB_JDBC_URL = "db.jdbcUrl";
    public static final String DB_HOST = "db.host";
    public static final String DB_PORT = "db.port";
    public static final String DB_NAME = "db.name";
    public static final String DB_USER = "db.user";
    public static final String DB_PASSWORD = "db.password";

    static final List<String> OF_DATABASE = List.of(DB_JDBC_URL, DB_HOST, DB_PORT, DB_NAME, DB_USER, DB_PASSWORD);
    static final List<String> OF_APP = List.of(PORT, CPUS, POOL_SIZE, HOST, NAME, TELEMETRY, OTLP_URL, SAMPLING);

    private static final Pattern USE = Pattern.compile("(?<!\\$)\\$\\{([^}]*)}");

    private Variables() {}

    public static String fill(String text, Map<String, String> values) {
        return new StringSubstitutor(values)
                .setDisableSubstitutionInValues(true)
                .replace(text);
    }

    /** The value's text, once every variable in it is known to exist. */
    static String checked(Value value, Collection<String> known) {
        USE.matcher(value.text())
                .results()
                .map(use -> use.group(1))
                .filter(name -> !known.contains(name))
                .findFirst()
                .ifPresent(name -> {
                    if (OF_DATABASE.contains(name) && known.contains(PORT)) {
                        throw value.error("${" + name
                                + "} needs a database. Add \"database: {}\", or \"database: {init: schema.sql}\".");
                    }
                    String meant = Names.choose(value.withText(name), "variable", known);
                    throw value.error("unknown variable \"" + name + "\". Did you mean \"" + meant + "\"?");
                });
        return value.text();
    }
}
