package dev.bottlenose.scenario;

import static java.util.stream.Collectors.joining;

import java.math.BigDecimal;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads numbers, durations and switches, and says what was expected when it cannot. */
final class Quantities {
    private static final String NUMBER = "(\\d{1,12}(?:\\.\\d{1,9})?|\\.\\d{1,9})";
    private static final Pattern COUNT = Pattern.compile(NUMBER + "(k?)");
    private static final Pattern TIME = Pattern.compile(NUMBER + " ?(us|µs|ms|s|m|min|h)");
    private static final Pattern PERCENT = Pattern.compile(NUMBER + " ?%");
    private static final Pattern SIZE = Pattern.compile("(?i)([1-9]\\d{0,6}) ?([mg])i?b?");

    private Quantities() {}

    static int whole(Value value, int min, int max) {
        double number = number(value, min, max);
        if (number != Math.rint(number)) {
            throw expected(value, "a whole number");
        }
        return (int) number;
    }

    static double number(Value value, double min, double max) {
        String range = "a number from " + plain(min) + " to " + plain(max);
        Matcher match = match(COUNT, value, range);
        double number = Double.parseDouble(match.group(1)) * (match.group(2).isEmpty() ? 1 : 1000);
        if (number < min || number > max) {
            throw expected(value, range);
        }
        return number;
    }

    /** A percentage, as a share of one. */
    static double share(Value value) {
        String what = "a percentage from 0.1% to 100%";
        double percent = Double.parseDouble(match(PERCENT, value, what).group(1));
        if (percent < 0.1 || percent > 100) {
            throw expected(value, what);
        }
        return percent / 100;
    }

    static Duration duration(Value value, String min, String max) {
        Duration duration = duration(value);
        if (duration.compareTo(duration(value.withText(min))) < 0
                || duration.compareTo(duration(value.withText(max))) > 0) {
            throw expected(value, "a time from " + min + " to " + max);
        }
        return duration;
    }

    private static Duration duration(Value value) {
        if (value.text().equals("0")) {
            return Duration.ZERO;
        }
        Matcher match = match(TIME, value, "a time with its unit, such as 200us, 5ms, 30s or 2m");
        double unitNanos = switch (match.group(2)) {
            case "us", "µs" -> 1e3;
            case "ms" -> 1e6;
            case "s" -> 1e9;
            case "h" -> 3600e9;
            default -> 60e9;
        };
        return Duration.ofNanos(Math.round(Double.parseDouble(match.group(1)) * unitNanos));
    }

    static long bytes(Value value) {
        Matcher match = match(SIZE, value, "a size in m or g, such as 768m");
        return Long.parseLong(match.group(1)) << (match.group(2).equalsIgnoreCase("g") ? 30 : 20);
    }

    static boolean flag(Value value) {
        return switch (value.text().toLowerCase(Locale.ROOT)) {
            case "true", "yes", "on" -> true;
            case "false", "no", "off" -> false;
            default -> throw expected(value, "true or false");
        };
    }

    static List<Integer> cpus(Value value) {
        String list = value.commaItems().stream().map(Value::text).collect(joining(","));
        try {
            return CpuList.parse(list);
        } catch (BadInputException e) {
            throw value.error(String.valueOf(e.getMessage()));
        }
    }

    /** The two sides of {@code name=value}. */
    static Map.Entry<Value, Value> pair(Value value, String example) {
        String[] sides = value.text().split("=", -1);
        if (sides.length != 2) {
            throw expected(value, "something like " + example);
        }
        return Map.entry(value.withText(sides[0].strip()), value.withText(sides[1].strip()));
    }

    private static Matcher match(Pattern pattern, Value value, String what) {
        Matcher match = pattern.matcher(value.text().strip());
        if (!match.matches()) {
            throw expected(value, what);
        }
        return match;
    }

    private static BadInputException expected(Value value, String what) {
        return value.error("expected " + what + ", not \"" + value.text() + "\".");
    }

    private static String plain(double number) {
        return BigDecimal.valueOf(number).stripTrailingZeros().toPlainString();
    }
}
