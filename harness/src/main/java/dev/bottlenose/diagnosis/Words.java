package dev.bottlenose.diagnosis;

import static java.util.stream.Collectors.joining;

import com.google.errorprone.annotations.FormatMethod;
import dev.bottlenose.evidence.Route;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.List;
import java.util.Locale;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** How numbers and names read in a verdict. */
final class Words {
    private Words() {}

    @FormatMethod
    static String say(String format, @Nullable Object... values) {
        return String.format(Locale.ROOT, format, values);
    }

    static String percent(double share) {
        return say("%.0f%%", 100 * share);
    }

    static String micros(double micros) {
        return micros < 1000 ? say("%.0f µs", micros) : plain(micros / 1000) + " ms";
    }

    /** Three significant digits at most, and no trailing zeros. */
    static String plain(double number) {
        return BigDecimal.valueOf(number)
                .round(new MathContext(3))
                .stripTrailingZeros()
                .toPlainString();
    }

    static String cpus(List<Integer> cpus) {
        return (cpus.size() == 1 ? "CPU " : "CPUs ")
                + cpus.stream().map(String::valueOf).collect(joining(","));
    }

    /** What a route has that {@code baseline} lacks. */
    static String difference(Route route, Route baseline) {
        StringJoiner parts = new StringJoiner(", ");
        if (!route.network().equals(baseline.network())) {
            parts.add(route.network());
        }
        if (route.firewallRules() != baseline.firewallRules()) {
            parts.add(route.firewallRules() + " firewall rules");
        }
        if (route.delayMicros() != baseline.delayMicros()) {
            parts.add(micros((double) route.delayMicros()) + " delay");
        }
        return parts.toString();
    }
}
