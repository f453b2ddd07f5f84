package dev.bottlenose.report;

import dev.bottlenose.result.Cell;
import dev.bottlenose.result.Comparison;
import dev.bottlenose.result.Estimate;
import dev.bottlenose.result.Result;
import org.jspecify.annotations.Nullable;

/** Says what a comparison shows, and no more: there is a winner only where a fair interval excludes 1. */
final class ComparisonSentence {
    private ComparisonSentence() {}

    static Finding of(Comparison comparison, Result result, Names names) {
        Cell a = result.cells().get(comparison.a());
        Cell b = result.cells().get(comparison.b());
        String place = names.place(a) + ": ";
        String cpu = cpu(a, b, comparison.appCpuRatio());
        if (comparison.p99Ratio() != null) {
            Pair p99 = Pair.largerFirst(a, b, comparison.p99Ratio());
            String text = p99.decided()
                    ? p99.first().app() + "'s p99 latency is " + p99.times() + " "
                            + p99.second().app() + "'s " + p99.interval() + "."
                    : p99.undecided("p99 latency");
            return new Finding(p99.tone(), p99.headline(), place + text + " Both met the offered rate." + cpu);
        }
        Pair throughput = Pair.largerFirst(a, b, comparison.ratio());
        if (!comparison.fair()) {
            String because = comparison.unfairBecause() == null ? "" : ", because " + comparison.unfairBecause();
            String text = "unfair. The " + throughput.times() + " of "
                    + throughput.first().app() + " over " + throughput.second().app() + " does not compare the apps";
            return new Finding(Finding.Tone.WARNING, "unfair", place + Names.sentence(text + because) + cpu);
        }
        String text = throughput.decided()
                ? throughput.first().app() + " serves " + throughput.times() + " "
                        + throughput.second().app() + "'s requests " + throughput.interval() + "."
                : throughput.undecided("throughput");
        return new Finding(throughput.tone(), throughput.headline(), place + text);
    }

    private static String cpu(Cell a, Cell b, @Nullable Estimate ratio) {
        if (ratio == null) {
            return "";
        }
        Pair cpu = Pair.largerFirst(a, b, ratio);
        return " CPU per request: " + cpuOf(cpu.first()) + ", " + cpuOf(cpu.second()) + ", a ratio of " + cpu.times()
                + " " + cpu.interval() + (cpu.decided() ? "." : ", which names no winner.");
    }

    private static String cpuOf(Cell cell) {
        return cell.app() + " " + Figures.whole(cell.cpuMicrosPerRequest().app()) + " µs";
    }

    /** Two cells, turned so that their ratio is at least 1. */
    private record Pair(Cell first, Cell second, Estimate ratio) {
        static Pair largerFirst(Cell a, Cell b, Estimate ratio) {
            return ratio.value() >= 1 ? new Pair(a, b, ratio) : new Pair(b, a, Figures.inverse(ratio));
        }

        boolean decided() {
            return ratio.excludes(1);
        }

        Finding.Tone tone() {
            return decided() ? Finding.Tone.GOOD : Finding.Tone.NEUTRAL;
        }

        /** What is set large gets quoted alone, so that is a ratio only if the run has shown it. */
        String headline() {
            return decided() ? times() : "no winner";
        }

        String times() {
            return Figures.factor(ratio.value()) + "x";
        }

        String interval() {
            return Figures.interval(ratio, Figures::factor);
        }

        String undecided(String measure) {
            String measured = "no winner. The " + measure + " of " + first.app() + " over " + second.app() + " came to "
                    + times();
            return ratio.low() == null
                    ? measured + ", but one launch gives no interval."
                    : measured + " " + interval() + ", and that interval includes 1.";
        }
    }
}
