package dev.bottlenose.experiment;

import dev.bottlenose.diagnosis.Measured;
import dev.bottlenose.evidence.Conditions;
import dev.bottlenose.evidence.Entry;
import dev.bottlenose.evidence.Journal;
import dev.bottlenose.evidence.Route;
import dev.bottlenose.rig.Processes;
import dev.bottlenose.scenario.Plan;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** What lasts for the whole run. */
record Bench(
        Plan plan, Path folder, Journal journal, Timeline timeline, Processes processes, Stage stage, Meter meter) {

    Measured measured() {
        return new Measured(journal.evidence());
    }

    List<Conditions> cells() {
        return journal.evidence().cells();
    }

    void note(String text) {
        journal.add(new Entry.Note(text));
    }

    /** The cells in an order that changes the route as seldom as can be, beginning with the current one. */
    List<Integer> cellsByRoute() {
        List<Conditions> cells = cells();
        List<Route> routes = Stream.concat(
                        Stream.of(stage.route()), cells.stream().map(Conditions::route))
                .distinct()
                .toList();
        return IntStream.range(0, cells.size())
                .boxed()
                .sorted(Comparator.comparing(
                        cell -> routes.indexOf(cells.get(cell).route())))
                .toList();
    }
}
