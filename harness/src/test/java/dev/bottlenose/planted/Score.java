package dev.bottlenose.planted;

import static java.util.stream.Collectors.joining;

import com.google.common.collect.LinkedListMultimap;
import com.google.common.collect.ListMultimap;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Predicate;

/** The outcomes of all runs, held against the bar. */
final class Score {
    private static final int LEAST_PERCENT_RIGHT = 95;

    private final ListMultimap<Case, Outcome> outcomes = LinkedListMultimap.create();
    private final Map<Case, String> leftOut = new LinkedHashMap<>();

    void add(Case planted, Outcome outcome) {
        outcomes.put(planted, outcome);
    }

    /** A case that this machine cannot create is listed, and counts neither way. */
    void leaveOut(Case planted, String reason) {
        leftOut.put(planted, reason);
    }

    /** Every way in which the score is below the bar. */
    List<String> shortfalls(int fewestCases) {
        List<String> found = new ArrayList<>();
        if (outcomes.keySet().size() < fewestCases) {
            found.add("fewer than " + fewestCases + " cases ran");
        }
        if (100 * count(outcomes.values(), Outcome::right) < (long) LEAST_PERCENT_RIGHT * outcomes.size()) {
            found.add("less than " + LEAST_PERCENT_RIGHT + "% were named rightly");
        }
        if (count(outcomes.values(), Outcome::wronglyConfirmed) > 0) {
            found.add("a wrong verdict was confirmed");
        }
        if (count(outcomes.values(), Outcome::alarm) > 0) {
            found.add("a control raised an alarm");
        }
        return found;
    }

    String markdown() {
        StringBuilder text = new StringBuilder("""
                | Case | What is planted | Expected | Named rightly | Confirmed | Said |
                |---|---|---|---|---|---|
                """);
        outcomes.keySet().forEach(planted -> text.append(row(planted, outcomes.get(planted))));
        long right = count(outcomes.values(), Outcome::right);
        text.append(String.format(
                Locale.ROOT,
                "\n%d cases. Named rightly: %d of %d runs (%.1f%%). Wrong verdicts confirmed: %d. Alarms on controls: %d.\n",
                outcomes.keySet().size(),
                right,
                outcomes.size(),
                100.0 * right / Math.max(1, outcomes.size()),
                count(outcomes.values(), Outcome::wronglyConfirmed),
                count(outcomes.values(), Outcome::alarm)));
        leftOut.forEach((planted, reason) -> text.append("\n`" + planted.name() + "` did not run. " + reason + "\n"));
        return text.toString();
    }

    private static String row(Case planted, List<Outcome> runs) {
        List<String> columns = List.of(
                "`" + planted.name() + "`",
                planted.planted(),
                planted.expected().words(),
                count(runs, Outcome::right) + " of " + runs.size(),
                planted.expected() instanceof Expectation.Defect ? "" : Long.toString(count(runs, Outcome::confirmed)),
                runs.stream().map(Outcome::said).distinct().collect(joining("; ")));
        return "| " + String.join(" | ", columns) + " |\n";
    }

    private static long count(Collection<Outcome> runs, Predicate<Outcome> test) {
        return runs.stream().filter(test).count();
    }
}
