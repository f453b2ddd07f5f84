package dev.bottlenose.cli;

import java.math.BigDecimal;
import java.time.Duration;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.TypeConversionException;

/** Numbers and times as wrk writes them, which differs from a scenario: a bare time is seconds, and 1M is a million. */
final class WrkUnits {
    private static final Pattern QUANTITY = Pattern.compile("(\\d{1,9}(?:\\.\\d{1,9})?)([a-z]*)");
    private static final Map<String, Double> COUNTS = Map.of("", 1.0, "k", 1e3, "m", 1e6, "g", 1e9);
    private static final Map<String, Double> NANOS = Map.of("", 1e9, "ms", 1e6, "s", 1e9, "m", 60e9, "h", 3600e9);

    private WrkUnits() {}

    static final class Rate implements ITypeConverter<Double> {
        @Override
        public Double convert(String text) {
            return read(text, COUNTS, "a number such as 500 or 2k");
        }
    }

    static final class Count implements ITypeConverter<Integer> {
        @Override
        public Integer convert(String text) {
            double count = new Rate().convert(text);
            if (count != (int) count) {
                throw new TypeConversionException("expected a whole number below 2G, not \"" + text + "\"");
            }
            return (int) count;
        }
    }

    static final class Time implements ITypeConverter<Duration> {
        @Override
        public Duration convert(String text) {
            return Duration.ofNanos(Math.round(read(text, NANOS, "a time such as 500ms, 30s or 2m")));
        }
    }

    private static double read(String text, Map<String, Double> units, String expected) {
        Matcher match = QUANTITY.matcher(text.toLowerCase(Locale.ROOT));
        Double unit = match.matches() ? units.get(match.group(2)) : null;
        if (unit == null) {
            throw new TypeConversionException("expected " + expected + ", not \"" + text + "\"");
        }
        return new BigDecimal(match.group(1)).multiply(BigDecimal.valueOf(unit)).doubleValue();
    }
}
