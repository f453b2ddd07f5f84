package dev.bottlenose.diagnosis;

import static java.util.stream.Collectors.groupingBy;

import dev.bottlenose.evidence.Ceiling;
import dev.bottlenose.evidence.Conditions;
import dev.bottlenose.evidence.Evidence;
import dev.bottlenose.evidence.Route;
import dev.bottlenose.evidence.Trial;
import dev.bottlenose.evidence.Window;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A run's evidence, indexed by cell. */
public final class Measured {
    private final Evidence evidence;
    private final List<Conditions> cells;
    private final Map<Conditions, List<Window>> windows;

    public Measured(Evidence evidence) {
        this.evidence = evidence;
        this.cells = evidence.cells();
        this.windows = evidence.all(Window.class).collect(groupingBy(Window::conditions));
    }

    Evidence evidence() {
        return evidence;
    }

    List<Conditions> cells() {
        return cells;
    }

    /** The windows that count toward a cell's figures. */
    public Facts facts(int cell) {
        return facts(cell, Window.Purpose.COUNTED);
    }

    Facts facts(int cell, Set<Window.Purpose> purposes) {
        Conditions conditions = cells.get(cell);
        return new Facts(
                conditions,
                windows.getOrDefault(conditions, List.of()).stream()
                        .filter(window -> purposes.contains(window.purpose()))
                        .toList());
    }

    /** The cells of other apps under the same conditions. */
    public List<Integer> partners(int cell) {
        return IntStream.range(0, cells.size())
                .filter(other -> cells.get(cell).isPartnerOf(cells.get(other)))
                .boxed()
                .toList();
    }

    /** The same app on routes that lack one thing of this cell's, or failing those, on the bare host network. */
    public List<Integer> baselines(int cell) {
        Conditions conditions = cells.get(cell);
        Function<List<Route>, List<Integer>> find = routes -> routes.stream()
                .map(route -> cells.indexOf(conditions.withRoute(route)))
                .filter(index -> index >= 0 && index != cell)
                .toList();
        List<Integer> nearest = find.apply(PathBlame.simpler(conditions.route()));
        return nearest.isEmpty() ? find.apply(List.of(Route.HOST)) : nearest;
    }

    @Nullable
    Double ceiling(Conditions cell) {
        return evidence.all(Ceiling.class)
                .filter(ceiling -> ceiling.isOf(cell.workload(), cell.route(), cell.poolSize(), cell.quota()))
                .map(Ceiling::throughput)
                .findFirst()
                .orElse(null);
    }

    Optional<Trial> trial(int cell, String suspect) {
        return evidence.all(Trial.class)
                .filter(trial -> trial.cell() == cell && trial.suspect().equals(suspect))
                .findFirst();
    }
}
