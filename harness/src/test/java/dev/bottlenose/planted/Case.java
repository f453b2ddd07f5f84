package dev.bottlenose.planted;

import com.google.common.collect.ImmutableMap;
import dev.bottlenose.scenario.Option;
import java.util.List;
import java.util.Map;

/**
 * One planted fault, or a control.
 *
 * @param planted what the case creates, in words for the table
 * @param expected of every cell
 * @param options those that differ from the suite's; in CPU lists, {@code A} and {@code B} stand for its two CPUs
 */
record Case(
        String name,
        String planted,
        Expectation expected,
        List<App> apps,
        Map<Option, String> options,
        Surroundings surroundings) {

    /** What a case needs that no scenario file can say. */
    enum Surroundings {
        PLAIN,
        /** Busy processes on the app's CPU. */
        HOGS,
        /** A network namespace of its own, with few ephemeral ports. */
        FEW_PORTS
    }

    static Case of(String name, String planted, Expectation expected, App... apps) {
        return new Case(name, planted, expected, List.of(apps), Map.of(), Surroundings.PLAIN);
    }

    Case with(Option option, Object value) {
        Map<Option, String> more = ImmutableMap.<Option, String>builder()
                .putAll(options)
                .put(option, value.toString())
                .buildOrThrow();
        return new Case(name, planted, expected, apps, more, surroundings);
    }

    Case in(Surroundings other) {
        return new Case(name, planted, expected, apps, options, other);
    }

    @Override
    public String toString() {
        return name;
    }
}
