package dev.bottlenose.scenario;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.text.StringTokenizer;
import org.apache.commons.text.matcher.StringMatcherFactory;

/** What {@code ${jvmArgs}} stands for: heap, collector and processor count, explicit and equal, then the user's own. */
final class JvmArguments {
    private static final Pattern HEAP = Pattern.compile("-Xm[sx].*|-XX:(Max|Initial)(RAMPercentage|HeapSize)=.*");
    private static final Pattern COLLECTOR = Pattern.compile("-XX:\\+Use(Serial|Parallel|G1|Z|Shenandoah|Epsilon)GC");

    private JvmArguments() {}

    static List<String> with(List<Value> given) {
        List<String> own = given.stream().flatMap(JvmArguments::split).toList();
        List<String> all = new ArrayList<>(List.of("-XX:ActiveProcessorCount=${" + Variables.CPUS + "}"));
        if (own.stream().noneMatch(HEAP.asMatchPredicate())) {
            all.addAll(List.of("-Xms512m", "-Xmx512m"));
        }
        if (own.stream().noneMatch(COLLECTOR.asMatchPredicate())) {
            all.add("-XX:+UseParallelGC");
        }
        all.addAll(own);
        return all;
    }

    /** Of these, a native executable takes the sizes, the processor count and the system properties. */
    static List<String> forNative(List<Value> given) {
        return with(given).stream()
                .filter(argument -> argument.matches("(?s)-(Xm[sxn]|Xss|D|XX:ActiveProcessorCount=).*"))
                .toList();
    }

    private static Stream<String> split(Value value) {
        if (!value.isText()) {
            return value.items().stream().map(Value::text);
        }
        return new StringTokenizer(value.text())
                .setQuoteMatcher(StringMatcherFactory.INSTANCE.quoteMatcher()).getTokenList().stream();
    }
}
