package dev.bottlenose.stats;

import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.apache.commons.statistics.descriptive.Median;
import org.jspecify.annotations.Nullable;

/** The median of the readings that could be taken. */
public final class Medians {
    private Medians() {}

    public static <T> @Nullable Double of(List<T> items, Function<T, @Nullable Number> reading) {
        double[] values = items.stream()
                .flatMap(item -> Stream.ofNullable(reading.apply(item)))
                .mapToDouble(Number::doubleValue)
                .toArray();
        return values.length == 0 ? null : Median.withDefaults().evaluate(values);
    }
}
