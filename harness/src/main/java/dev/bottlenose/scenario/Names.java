package dev.bottlenose.scenario;

import static java.util.Comparator.comparingDouble;

import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import org.apache.commons.text.similarity.LevenshteinDistance;

/** Matches what the user typed against the names that exist. */
final class Names {
    private Names() {}

    /** Case and dashes do not count, so a file may spell a key as {@code poolSize} or as the option, {@code pool-size}. */
    static String choose(Value typed, String kind, Collection<String> known) {
        if (known.contains(typed.text())) {
            return typed.text();
        }
        String plain = plain(typed.text());
        ToDoubleFunction<String> distance =
                name -> LevenshteinDistance.getDefaultInstance().apply(plain, plain(name));
        Optional<String> nearest = known.stream().min(comparingDouble(distance));
        if (nearest.isPresent() && plain(nearest.get()).equals(plain)) {
            return nearest.get();
        }
        String hint = nearest.filter(name -> distance.applyAsDouble(name) <= Math.max(2, name.length() / 3))
                .map(name -> "Did you mean \"" + name + "\"?")
                .orElse("Choose from: " + String.join(", ", known) + ".");
        throw typed.error("unknown " + kind + " \"" + typed.text() + "\". " + hint);
    }

    /** The constant that reads as what was typed. */
    static <E extends Enum<E>> E choose(Value typed, String kind, List<E> constants) {
        List<String> names = constants.stream().map(E::toString).toList();
        return constants.get(names.indexOf(choose(typed, kind, names)));
    }

    private static String plain(String name) {
        return name.replaceAll("[-_]", "").toLowerCase(Locale.ROOT);
    }
}
