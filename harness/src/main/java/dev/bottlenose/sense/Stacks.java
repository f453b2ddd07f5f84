package dev.bottlenose.sense;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.Splitter;
import dev.bottlenose.rig.RunFailedException;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import one.convert.Arguments;
import one.convert.JfrToFlame;

/** A profile as samples by stack. A stack is its frames, outermost first, joined by semicolons. */
record Stacks(Map<String, Long> samples) {
    /** async-profiler ends a frame's name with its kind: the kernel's, or Java's in some state of compilation. */
    private static final Pattern KIND = Pattern.compile("_\\[[kji01]]$");

    static Stacks read(Path jfr) {
        ByteArrayOutputStream collapsed = new ByteArrayOutputStream();
        try {
            // Without --norm, lambdas have names that differ from one JVM to the next.
            JfrToFlame.parse(jfr.toString(), new Arguments("--output", "collapsed", "--norm", "--dot"))
                    .dump(collapsed);
        } catch (IOException e) {
            throw new RunFailedException("Could not read the profile " + jfr + ": " + e.getMessage(), e);
        }
        Map<String, Long> samples = new TreeMap<>();
        collapsed.toString(UTF_8).lines().forEach(line -> {
            int space = line.lastIndexOf(' ');
            samples.merge(line.substring(0, space), Long.valueOf(line.substring(space + 1)), Long::sum);
        });
        return new Stacks(samples);
    }

    static String name(String frame) {
        return frame.endsWith("]") ? KIND.matcher(frame).replaceFirst("") : frame;
    }

    static boolean isJava(String frame) {
        return !frame.endsWith("_[k]") && !name(frame).equals(frame);
    }

    long total() {
        return samples.values().stream().mapToLong(Long::longValue).sum();
    }

    boolean hasKernelFrames() {
        return samples.keySet().stream().anyMatch(stack -> stack.endsWith("_[k]"));
    }

    /** The samples of each frame that {@code choice} picks from a stack. A recursive frame counts once. */
    Map<String, Long> byFrame(Function<List<String>, List<String>> choice) {
        Map<String, Long> counts = new HashMap<>();
        samples.forEach((stack, count) -> choice.apply(Splitter.on(';').splitToList(stack)).stream()
                .map(Stacks::name)
                .distinct()
                .forEach(name -> counts.merge(name, count, Long::sum)));
        return counts;
    }

    /** Rounds the running sum, since rounding each of many single samples would not scale them at all. */
    Stacks scaledTo(long total) {
        double factor = (double) total / total();
        Map<String, Long> scaled = new TreeMap<>();
        long sum = 0;
        for (Map.Entry<String, Long> stack : samples.entrySet()) {
            long count = Math.round((sum + stack.getValue()) * factor) - Math.round(sum * factor);
            scaled.put(stack.getKey(), count);
            sum += stack.getValue();
        }
        return new Stacks(scaled);
    }

    String collapsed() {
        return samples.entrySet().stream()
                .map(stack -> stack.getKey() + " " + stack.getValue())
                .collect(Collectors.joining("\n"));
    }
}
