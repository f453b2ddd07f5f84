package dev.bottlenose.compare;

import com.google.common.collect.Sets;
import dev.bottlenose.evidence.Role;
import dev.bottlenose.report.Figures;
import dev.bottlenose.report.Names;
import dev.bottlenose.report.Setup;
import dev.bottlenose.result.Cell;
import dev.bottlenose.result.Component;
import dev.bottlenose.result.Result;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/**
 * What differs between two runs, the likeliest cause of a change first. Only what limits a cell can move it, so a
 * difference that bears on the slower cell's limit comes before all others.
 */
final class Causes {
    private static final Set<Component> ON_THE_CPUS = Set.of(Component.APP, Component.DATABASE, Component.MACHINE);

    /** A mix of requests makes the count of statements wander a little; an extra statement moves it by far more. */
    private static final double SQL_TOLERANCE = 0.05;

    private final List<Match> matches;
    private final List<Cause> found = new ArrayList<>();

    private Causes(List<Match> matches) {
        this.matches = matches;
    }

    /** One difference, and the components whose limit it could move. */
    record Cause(String what, String before, String after, Set<Component> bearsOn) {}

    static List<Cause> of(Result before, Result after, List<Match> matches) {
        Causes causes = new Causes(matches);
        for (Condition condition : Condition.values()) {
            causes.inCells(condition.title(), condition::of, condition.bearsOn());
        }
        causes.inCells("problems", Causes::problems, Set.of(Component.values()));
        causes.inSql();
        Map<String, String> was = Setup.facts(before.machine());
        Map<String, String> is = Setup.facts(after.machine());
        Set<String> processor = Set.of("processor", "CPUs");
        causes.inMaps("hardware: ", was, is, processor::contains, ON_THE_CPUS);
        causes.inPlacement();
        causes.inMaps("version of ", before.versions(), after.versions(), _ -> true, Set.of());
        causes.inMaps("setting ", before.settings(), after.settings(), name -> !Condition.covers(name), Set.of());
        causes.inMaps("machine: ", was, is, name -> !processor.contains(name), Set.of());
        causes.inCells(
                "engine", cell -> cell.engine() == null ? "none" : cell.engine().toString(), Set.of());
        return causes.ranked();
    }

    private List<Cause> ranked() {
        boolean anyMoved = matches.stream().anyMatch(Match::moved);
        Set<Component> limits = matches.stream()
                .filter(match -> match.moved() || !anyMoved)
                .map(match -> match.slower().verdict().component())
                .collect(Collectors.toSet());
        // A changed path is a suspect whatever the verdict: a run without a host cell may not be able to blame it.
        return found.stream()
                .distinct()
                .sorted(Comparator.comparing(cause -> !cause.what().equals(Condition.NETWORK.title())
                        && Collections.disjoint(cause.bearsOn(), limits)))
                .toList();
    }

    /** The verdicts that changed. They are effects, so they follow the causes. */
    static List<Cause> verdicts(List<Match> matches) {
        Causes causes = new Causes(matches);
        causes.inCells("verdict", cell -> Names.limit(cell.verdict()), Set.of());
        return causes.found.stream().distinct().toList();
    }

    private void add(String what, String before, String after, Set<Component> bearsOn) {
        if (!before.equals(after)) {
            found.add(new Cause(what, before, after, bearsOn));
        }
    }

    private void inCells(String what, Function<Cell, String> value, Set<Component> bearsOn) {
        matches.forEach(match -> add(what, value.apply(match.before()), value.apply(match.after()), bearsOn));
    }

    private void inMaps(
            String prefix,
            Map<String, String> before,
            Map<String, String> after,
            Predicate<String> wanted,
            Set<Component> bearsOn) {
        new TreeSet<>(Sets.union(before.keySet(), after.keySet()))
                .stream()
                        .filter(wanted)
                        .forEach(name -> add(
                                prefix + name,
                                before.getOrDefault(name, Figures.UNKNOWN),
                                after.getOrDefault(name, Figures.UNKNOWN),
                                bearsOn));
    }

    private void inSql() {
        for (Match match : matches) {
            Double was = match.before().sqlPerRequest();
            Double is = match.after().sqlPerRequest();
            if (was != null && is != null && Math.abs(was - is) > SQL_TOLERANCE * Math.max(was, is)) {
                add("SQL statements per request", Figures.number(was), Figures.number(is), Set.of(Component.values()));
            }
        }
    }

    private void inPlacement() {
        for (Match match : matches) {
            for (Role role : Role.values()) {
                List<Integer> was = match.before().placement().get(role);
                List<Integer> is = match.after().placement().get(role);
                if (was != null && is != null) {
                    add(
                            "CPUs for the " + role,
                            String.valueOf(was.size()),
                            String.valueOf(is.size()),
                            Set.of(Component.of(role)));
                }
            }
        }
    }

    static String problems(Cell cell) {
        return cell.problems().isEmpty()
                ? "none"
                : cell.problems().stream()
                        .map(problem -> problem.kind().toString())
                        .distinct()
                        .sorted()
                        .collect(Collectors.joining(", "));
    }
}
