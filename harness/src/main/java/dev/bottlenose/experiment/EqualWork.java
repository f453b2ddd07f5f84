package dev.bottlenose.experiment;

import dev.bottlenose.diagnosis.Responses;
import dev.bottlenose.evidence.Conditions;
import dev.bottlenose.evidence.Entry;
import dev.bottlenose.load.Sample;
import dev.bottlenose.scenario.Secrets;
import dev.bottlenose.scenario.Workload;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Before any timing, sends each flow once to every app and compares the answers with the first app's. */
final class EqualWork {
    private EqualWork() {}

    static void check(Bench bench, Fleet fleet) {
        if (!bench.plan().sameWork() || bench.plan().apps().size() < 2) {
            return;
        }
        Responses responses = new Responses(bench.plan().ignoreFields());
        for (Workload workload : bench.plan().workloads()) {
            List<Conditions> cells = bench.plan().apps().stream()
                    .map(app -> bench.cells().stream()
                            .filter(cell -> cell.app().equals(app.name()))
                            .findFirst()
                            .orElseThrow())
                    .toList();
            List<Sample> reference =
                    sample(fleet.on(cells.getFirst().withRoute(bench.stage().route())), workload);
            for (Conditions other : cells.subList(1, cells.size())) {
                List<Sample> samples =
                        sample(fleet.on(other.withRoute(bench.stage().route())), workload);
                IntStream.range(0, Math.min(reference.size(), samples.size()))
                        .boxed()
                        .flatMap(step -> difference(responses, reference.get(step), samples.get(step)).stream())
                        .findFirst()
                        .ifPresent(difference -> bench.journal()
                                .add(new Entry.UnequalResponses(
                                        workload.name(), cells.getFirst().app(), other.app(), difference)));
            }
        }
    }

    private static List<Sample> sample(Launch launch, Workload workload) {
        List<Sample> samples = new ArrayList<>();
        for (int flow = 0; flow < workload.flows().size(); flow++) {
            samples.addAll(Sample.of(launch.origin(), workload.flows().get(flow), Integer.toString(flow)));
        }
        launch.restoreFirstRows();
        return samples;
    }

    private static Optional<String> difference(Responses responses, Sample one, Sample other) {
        Optional<String> found = one.status() == other.status()
                ? responses.difference(one.body(), other.body())
                : Optional.of("the statuses are " + one.status() + " and " + other.status());
        return found.map(text -> "for " + one.request().method() + " "
                + Secrets.maskArguments(one.request().path()) + ", " + text);
    }
}
