package dev.bottlenose.experiment;

import static java.util.Objects.requireNonNull;

import dev.bottlenose.diagnosis.Measured;
import dev.bottlenose.evidence.Conditions;
import dev.bottlenose.evidence.Contestant;
import dev.bottlenose.evidence.Entry;
import dev.bottlenose.evidence.Journal;
import dev.bottlenose.evidence.Route;
import dev.bottlenose.rig.Processes;
import dev.bottlenose.scenario.App;
import dev.bottlenose.scenario.Plan;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * What lasts for the whole run.
 *
 * @param prepared each app as it is started, once its {@link Preparation} is done
 */
record Bench(
        Plan plan,
        Path folder,
        Journal journal,
        Timeline timeline,
        Processes processes,
        Stage stage,
        Meter meter,
        Map<Contestant, App> prepared) {
    Measured measured() {
        return new Measured(journal.evidence());
    }

    List<Conditions> cells() {
        return journal.evidence().cells();
    }

    List<Contestant> contestants() {
        return cells().stream().map(Contestant::of).distinct().toList();
    }

    App app(Contestant contestant) {
        return requireNonNull(prepared.get(contestant));
    }

    String databaseOf(Contestant contestant) {
        return "app" + contestants().indexOf(contestant);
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
