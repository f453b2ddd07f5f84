package dev.bottlenose.scenario;

import static java.util.stream.Collectors.joining;

import com.google.common.base.Splitter;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The name of a bundled app, taken apart.
 *
 * @param threads null for platform threads
 * @param runtime null for a plain JVM
 */
public record Variant(
        String framework,
        @Nullable String threads,
        @Nullable String runtime) {
    private static final String REACTIVE = "reactive";

    /** The kinds of thread that have a suffix. */
    public static final List<String> THREADS = List.of("virtual", REACTIVE);

    private static final List<String> FRAMEWORKS = List.of("quarkus", "spring");
    private static final List<String> RUNTIMES = List.of("aot", "native");

    static final List<Variant> ALL = combinations();

    private static List<Variant> combinations() {
        List<Variant> all = new ArrayList<>();
        for (String framework : FRAMEWORKS) {
            for (String threads : noneOr(THREADS)) {
                for (String runtime : noneOr(RUNTIMES)) {
                    all.add(new Variant(framework, threads, runtime));
                }
            }
        }
        return List.copyOf(all);
    }

    private static List<@Nullable String> noneOr(List<String> suffixes) {
        List<@Nullable String> choices = new ArrayList<>(suffixes);
        choices.addFirst(null);
        return choices;
    }

    static List<String> names() {
        return ALL.stream().map(Variant::name).toList();
    }

    public static Optional<Variant> named(String name) {
        return ALL.stream().filter(variant -> variant.name().equals(name)).findFirst();
    }

    /** Whether the name is a framework with suffixes that exist, in whatever order or number. */
    static boolean isMeantBy(String name) {
        List<String> words = Splitter.on('-').splitToList(name);
        return FRAMEWORKS.contains(words.getFirst())
                && words.stream().skip(1).allMatch(word -> THREADS.contains(word) || RUNTIMES.contains(word));
    }

    public String name() {
        return Stream.of(framework, threads, runtime).filter(Objects::nonNull).collect(joining("-"));
    }

    /** Whether it can serve anything but the cache. */
    public boolean takesDatabase() {
        return !REACTIVE.equals(threads);
    }

    public Variant onPlatformThreads() {
        return new Variant(framework, null, runtime);
    }
}
