package dev.bottlenose.sense;

import static java.util.Comparator.comparingDouble;

import dev.bottlenose.evidence.ProfileDifference.Frame;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Names the frames that grew between two profiles. Every caller of a frame that grew has grown too, so a sample speaks
 * for only two of its frames: where the time was spent, and the call by which the app or its libraries asked for it.
 */
final class Growth {
    private static final int MOST_NAMED = 10;
    /** Thousands of frames are tested at once; chance reaches four standard errors once in 30,000. */
    private static final double STANDARD_ERRORS = 4;
    /** Less than this share of the samples explains no difference in throughput that a run could detect. */
    private static final double LEAST_SHARE = 0.005;

    /** A function that had less than this of its later share was as good as absent. */
    private static final double NEW = 0.1;

    private static final Pattern JDK = Pattern.compile("(java|javax|jdk|sun)\\.");
    /** Samples that were due while interrupts were off land where these turn them on again. */
    private static final Pattern BYSTANDER = Pattern.compile("_raw_(spin|read|write)_|finish_task_switch");

    private Growth() {}

    /** Shares include callees, as a search in the flame graph does. */
    static List<Frame> between(Stacks before, Stacks after) {
        Set<String> blamed = grown(before, after, Growth::blame, LEAST_SHARE)
                .map(Frame::name)
                .collect(Collectors.toSet());
        return grown(before, after, stack -> stack, LEAST_SHARE)
                .filter(frame -> blamed.contains(frame.name()))
                .sorted(Comparator.<Frame>comparingDouble(frame -> frame.before() - frame.after())
                        .thenComparing(Frame::name))
                .limit(MOST_NAMED)
                .toList();
    }

    /** What a path adds is mostly many small functions of the kernel, none of which was there before. */
    static List<Frame> addedInKernel(Stacks before, Stacks after) {
        return !before.hasKernelFrames()
                ? List.of()
                : grown(
                                before,
                                after,
                                stack -> stack.stream()
                                        .filter(frame -> frame.endsWith("_[k]"))
                                        .toList(),
                                0)
                        .filter(frame -> frame.before() <= NEW * frame.after())
                        .sorted(comparingDouble(Frame::after).reversed().thenComparing(Frame::name))
                        .limit(MOST_NAMED)
                        .toList();
    }

    private static List<String> blame(List<String> stack) {
        List<String> blamed = new ArrayList<>();
        stack.reversed().stream()
                .filter(frame -> !BYSTANDER.matcher(frame).lookingAt())
                .findFirst()
                .ifPresent(blamed::add);
        List<String> java = stack.stream().filter(Stacks::isJava).toList();
        for (int caller = java.size() - 1; caller >= 0; caller--) {
            if (!JDK.matcher(java.get(caller)).lookingAt()) {
                blamed.add(java.get(Math.min(caller + 1, java.size() - 1)));
                break;
            }
        }
        return blamed;
    }

    /** The frames that pass a test of two proportions. */
    private static Stream<Frame> grown(
            Stacks before, Stacks after, Function<List<String>, List<String>> choice, double leastShare) {
        Map<String, Long> earlier = before.byFrame(choice);
        double totalBefore = (double) before.total();
        double totalAfter = (double) after.total();
        return after.byFrame(choice).entrySet().stream()
                .map(frame -> new Frame(
                        frame.getKey(),
                        earlier.getOrDefault(frame.getKey(), 0L) / totalBefore,
                        frame.getValue() / totalAfter))
                .filter(frame -> {
                    double pooled =
                            (frame.before() * totalBefore + frame.after() * totalAfter) / (totalBefore + totalAfter);
                    double error = Math.sqrt(pooled * (1 - pooled) * (1 / totalBefore + 1 / totalAfter));
                    return frame.after() - frame.before() > Math.max(leastShare, STANDARD_ERRORS * error);
                });
    }
}
