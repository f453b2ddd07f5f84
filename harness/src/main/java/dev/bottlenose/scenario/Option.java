package dev.bottlenose.scenario;

import com.google.common.base.CaseFormat;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The settings of a run. Each is an option of {@code run}, a {@code -Dbottlenose.} property and a scenario file's key. */
public enum Option {
    APPS("NAMES", null, "Apps to compare: the scenario file's own, or bundled ones."),
    WORKLOAD("NAMES", null, "Bundled workloads to run, in place of the scenario's."),
    NETWORK(
            "PATHS",
            "host",
            "Network paths; auto is the forwarder that this machine has, and all is every path that it can make."),
    PATH_BEFORE("ROLE", "database", "Where the path and its delay lie: before the database, or before the app."),
    CONNECTIONS("N,...", "100", "Connections to the app."),
    RATE("N,...", null, "Requests per second, for an open loop. Without it the loop is closed."),
    SLO("pNN=TIME", null, "Find the highest rate that meets a latency objective, such as p99=20ms."),
    ENGINE("NAME", "auto", "What runs PostgreSQL: auto, embedded, podman or docker."),
    IMAGE("NAME", null, "A PostgreSQL image, in place of the one that is built locally."),
    DRIVER("NAME", "netty", "The load driver: netty or gatling."),
    CPUS_APP("CPUS", null, "CPUs for the app, such as 0-3,8."),
    CPUS_DB("CPUS", null, "CPUs for the database."),
    CPUS_FORWARDER("CPUS", null, "CPUs for the forwarder."),
    CPUS_LOAD("CPUS", null, "CPUs for the load driver."),
    QUOTA("ROLE=CORES,...", null, "CPU quotas, such as app=0.5,forwarder=0.2. Repeat a role to sweep it."),
    FORWARDER_CEILING(
            "PERCENT", null, "Give the forwarder the quota that carries this share of the best throughput on host."),
    FIREWALL_RULES("N,...", "0", "nftables rules on the path, in a network namespace of the run's own."),
    DELAY("TIME,...", "0", "Round-trip time to add to the path, such as 1ms."),
    POOL_SIZE("N,...", "50", "Connection pool size, for bundled apps and those that use ${poolSize}."),
    TELEMETRY("LEVELS", "off", "What the apps export: off, metrics, or tracing with metrics."),
    SAMPLING("PERCENT", "10%", "The share of requests that tracing samples."),
    OTLP("URL", null, "Your own OTLP endpoint over HTTP, in place of the sink that counts."),
    CONTAINERS("", "false", "Run the apps in containers, from images that are built here."),
    BASE_IMAGE("NAME", null, "Build those images on this one, which brings java."),
    LIMITS("LIMIT=VALUE,...", null, "Limits on each app's container, such as cpus=1,memory=768m."),
    STARTS("N", "0", "Also time this many warm and cold starts of each app, and measure its memory and size."),
    START_LIMIT("TIME", null, "Say whether every cold start answered within this time."),
    JAVA("PATH", null, "The java that runs the bundled apps."),
    JVM_ARGS("ARGS", null, "More JVM arguments for the bundled apps."),
    LAUNCHES("N", "3", "Starts of each app. Intervals are over launches."),
    PRECISION("PERCENT", null, "Size the number of launches from a pilot, to detect a difference this small."),
    MAX_TIME("TIME", "60m", "The most time that --precision may plan for."),
    WARMUP("TIME", null, "A fixed warm-up under full load, in place of warming until warm."),
    DURATION("TIME", "12s", "Measured time for each cell in each launch."),
    TIMEOUT("TIME", "10s", "How long a request may take before it counts as an error."),
    SEED("N", "1", "Seeds the order of windows and the mix of requests."),
    QUICK("", "false", "One launch with 4.5s a cell: a first look, with no interval."),
    CONFIRM("", "false", "Test each verdict by experiment."),
    PROFILE("", "false", "Record flame graphs, in windows that do not count."),
    GATLING_REPORT("", "false", "End with a short Gatling pass on each app, for Gatling's own report.");

    private final String label;
    private final @Nullable String byDefault;
    private final String help;

    Option(String label, @Nullable String byDefault, String help) {
        this.label = label;
        this.byDefault = byDefault;
        this.help = help;
    }

    /** As in a scenario file: {@code poolSize}. */
    public String key() {
        return CaseFormat.UPPER_UNDERSCORE.to(CaseFormat.LOWER_CAMEL, name());
    }

    /** As on a command line: {@code --pool-size}. */
    public String flag() {
        return "--" + CaseFormat.UPPER_UNDERSCORE.to(CaseFormat.LOWER_HYPHEN, name());
    }

    /** What stands for the value in help. */
    public String label() {
        return label;
    }

    public boolean isSwitch() {
        return label.isEmpty();
    }

    public String help() {
        return byDefault == null || isSwitch() ? help : help + " Default: " + byDefault + ".";
    }

    /** The option that a key or a flag without its dashes names. */
    public static Option named(String name, String source) {
        List<String> keys = keys();
        return values()[keys.indexOf(Names.choose(Value.ofOption(source, name), "option", keys))];
    }

    static List<String> keys() {
        return Stream.of(values()).map(Option::key).toList();
    }

    Optional<Value> byDefault() {
        return Optional.ofNullable(byDefault).map(text -> Value.ofOption(flag(), text));
    }
}
